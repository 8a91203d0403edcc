// Strings, symbols, heredocs and hashes.

import { leaf, name, pair, string } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { field, inner, type Lowering, type LoweringRule, unescaped } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { inKeyOrder, template } from '../../syntax/values.ts';
import { withoutMargin } from '../indentation.ts';

/** A symbol is a string that starts with a colon. */
export const symbol = (text: string): Node => string(`:${text}`);

export function symbolName(value: Node | undefined): string | undefined {
  return value?.kind === 'string' && value.text.startsWith(':') ? value.text.slice(1) : undefined;
}

function piecesOf(syntax: GrammarNode | undefined, lower: Lowering): Node[] {
  return (syntax?.children ?? []).flatMap((part) => {
    if (part.type === 'interpolation') return inner(part, lower);
    if (part.type === 'escape_sequence') return string(unescaped(textOf(part)));
    return part.type.endsWith('_content') ? string(textOf(part)) : [];
  });
}

export const text: LoweringRule = (syntax, lower) => {
  const written = textOf(syntax);
  if (written.startsWith("'")) return string(written.slice(1, -1).replace(/\\([\\'])/g, '$1'));
  return template(piecesOf(syntax, lower));
};

export const quotedSymbol: LoweringRule = (syntax, lower) => template([string(':'), ...piecesOf(syntax, lower)]);

export const regex: LoweringRule = (syntax, lower) => {
  const flags = /[a-z]*$/.exec(textOf(syntax))?.[0] ?? '';
  const pattern = template(piecesOf(syntax, lower));
  if (pattern.kind !== 'string') return node('template', [leaf('regex', `//${flags}`), pattern]);
  return leaf('regex', `/${pattern.text.replaceAll('\\/', '/')}/${flags}`);
};

/** The grammar puts the text of a heredoc after the line that starts it. This makes it a child of that start. */
export function attachHeredocs(root: GrammarNode): void {
  const waiting: GrammarNode[] = [];
  const visit = (syntax: GrammarNode): void => {
    for (const child of syntax.children) visit(child);
    if (syntax.type === 'heredoc_beginning') waiting.push(syntax);
    else if (syntax.type === 'heredoc_body') waiting.shift()?.children.push(syntax);
  };
  visit(root);
}

export const heredoc: LoweringRule = (syntax, lower) => {
  const pieces = piecesOf(syntax.children[0], lower);
  const lines = textOf(syntax).startsWith('<<~') ? withoutMargin(pieces) : pieces;
  // The line of the start and the indentation of the end are no part of the text.
  const trimmed = lines.map((piece, at) => {
    if (piece.kind !== 'string') return piece;
    const started = at === 0 ? piece.text.replace(/^\n/, '') : piece.text;
    return string(at === lines.length - 1 ? started.replace(/[ \t]+$/, '') : started);
  });
  return template(trimmed);
};

/** `a: 1`, `"a": 1` and `:a => 1` are the same entry, and `a:` is short for `a: a`. */
export const entry: LoweringRule = (syntax, lower) => {
  const written = lower.field(syntax, 'key');
  const isQuotedSymbol = field(syntax, 'key')?.type === 'string' && syntax.children.some(({ type }) => type === ':');
  const key = isQuotedSymbol ? template([string(':'), written]) : written;
  return pair(key, field(syntax, 'value') ? lower.field(syntax, 'value') : name(key.text.slice(1)));
};

export function hash(entries: readonly Node[]): Node {
  return node('map', inKeyOrder(entries));
}
