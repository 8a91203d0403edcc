// Strings, and the literals of collections and objects.

import { call, list, name, pair, string } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { field, inner, type Lowering, type LoweringRule, ofType, unescaped } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { inKeyOrder, template } from '../../syntax/values.ts';
import { withoutMargin } from '../indentation.ts';
import { itemsOf } from './conditional-items.ts';

/** Types whose items are all that there is to them. */
const SEQUENCES = new Set(['List', 'TheoryData', 'Collection']);

export const quoted: LoweringRule = (syntax) => string(unescaped(textOf(syntax).replace(/^["']|["'](u8)?$/g, '')));

export const verbatimString: LoweringRule = (syntax) => string(textOf(syntax).slice(2, -1).replaceAll('""', '"'));

export const rawString: LoweringRule = (syntax) => {
  const [text = NOTHING] = withoutMargin([string(textOf(syntax).replace(/^"+|"+(u8)?$/g, ''))]);
  return string(text.text.replace(/^\n|\n[ \t]*$/g, ''));
};

export const interpolated: LoweringRule = (syntax, lower) => {
  const pieces = syntax.children.flatMap((part) => {
    if (part.type === 'string_content' || part.type === 'escape_sequence') return string(unescaped(textOf(part)));
    return part.type === 'interpolation' ? lower.children(part) : [];
  });
  return template(/^\$+"""/.test(textOf(syntax)) ? withoutMargin(pieces) : pieces);
};

/** `{ 1, 2 }` is a list, and `{ Name = "a" }` a map. */
export const initializer: LoweringRule = (syntax, lower) => {
  const elements = itemsOf(syntax, lower);
  if (!elements.some(({ kind }) => kind === 'assign')) return list(elements);
  const keyOf = (target: Node): Node => (target.kind === 'name' ? string(target.text) : (target.children[0] ?? target));
  return node(
    'map',
    inKeyOrder(elements.map((item) => (item.kind === 'assign' ? pair(keyOf(item.target), item.value) : item))),
  );
};

export const anonymousObject: LoweringRule = (syntax, lower) => {
  const entries: Node[] = [];
  const parts = syntax.children.filter(({ named, type }) => (named && type !== 'comment') || type === '=');
  for (const [at, part] of parts.entries()) {
    if (part.type === '=' || parts[at + 1]?.type === '=') continue;
    const value = lower.one(part);
    const key = parts[at - 1]?.type === '=' ? lower.one(parts[at - 2]) : value;
    entries.push(pair(string(key.text), value));
  }
  return node('map', inKeyOrder(entries));
};

/** `new()` takes its type from the declaration that it stands in. */
export function created(syntax: GrammarNode, lower: Lowering, declaredType: Node = NOTHING): Node {
  const type = field(syntax, 'type') ? lower.field(syntax, 'type') : declaredType;
  const args = lower.children(ofType(syntax, 'argument_list')[0]);
  const [contents] = lower.each(ofType(syntax, 'initializer_expression'));
  const isSequence = SEQUENCES.has(type.text) || (type.kind === 'nothing' && contents?.kind === 'list');
  if (isSequence && args.length === 0) return contents ?? list([]);
  if (type.text === 'TheoryData') return list(args);
  return call(node('new', [type]), contents ? [...args, contents] : args);
}

export const arrayCreation: LoweringRule = (syntax, lower) => {
  const [contents] = lower.each(ofType(syntax, 'initializer_expression'));
  const sizes = lower.children(field(field(syntax, 'type'), 'rank'));
  return contents ?? (sizes[0]?.text === '0' ? list([]) : call(name('array'), sizes));
};

/** `..rest` among the items of a collection. */
export const range: LoweringRule = (syntax, lower) =>
  textOf(syntax).startsWith('..') ? node('spread', [inner(syntax, lower)]) : node('slice', lower.children(syntax));
