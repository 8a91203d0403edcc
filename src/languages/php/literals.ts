// Strings and arrays.

import { list, pair, string } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { field, type Lowering, type LoweringRule, ofType, unescaped } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { template } from '../../syntax/values.ts';
import { withoutMargin } from '../indentation.ts';

const PLAIN_PARTS = new Set(['string_content', 'nowdoc_string']);

export const singleQuoted: LoweringRule = (syntax) =>
  string(
    textOf(syntax)
      .replace(/^b?'|'$/g, '')
      .replace(/\\([\\'])/g, '$1'),
  );

function pieceOf(part: GrammarNode, lower: Lowering): Node {
  if (part.type === 'escape_sequence') return string(textOf(part) === '\\$' ? '$' : unescaped(textOf(part)));
  return PLAIN_PARTS.has(part.type) ? string(textOf(part)) : lower.one(part);
}

export const doubleQuoted: LoweringRule = (syntax, lower) =>
  template(syntax.children.filter(({ named }) => named).map((part) => pieceOf(part, lower)));

/** The grammar leaves the line endings between a heredoc's parts out, so they are taken from the source. */
export const heredoc: LoweringRule = (syntax, lower) => {
  const pieces: Node[] = [];
  let at = field(syntax, 'identifier')?.end ?? syntax.start;
  for (const part of field(syntax, 'value')?.children.filter(({ named }) => named) ?? []) {
    pieces.push(string(syntax.source.text.slice(at, part.start).replace(/\S/g, '')), pieceOf(part, lower));
    at = part.end;
  }
  const joined = template(pieces);
  const [first = string(''), ...rest] = withoutMargin(joined.kind === 'template' ? joined.items : [joined]);
  return template([first.kind === 'string' ? string(first.text.replace(/^\n/, '')) : first, ...rest]);
};

export const arrayElement: LoweringRule = (syntax, lower) => {
  const [first = NOTHING, second] = lower.children(syntax);
  return ofType(syntax, '=>').length > 0 ? pair(first, second ?? NOTHING) : first;
};

/** The entries of a PHP array have an order, so they keep it. */
export const array: LoweringRule = (syntax, lower) => {
  const elements = lower.children(syntax);
  return elements.some(({ kind }) => kind === 'pair') ? node('map', elements) : list(elements);
};
