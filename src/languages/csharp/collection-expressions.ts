// The grammar does not know `[1, 2]` as a value. It is given `(1, 2)` instead, which is just as long.

import type { Span } from '../../syntax/tree.ts';
import { maskedCode, overwritten } from '../masked-code.ts';
import { CSHARP_TEXT } from './lexical.ts';

/** A value starts after these. Any other bracket opens an index, an attribute or a pattern. */
const BEFORE_VALUE = /([=(,:[{?]|=>|\b(return|in))$/;
const AFTER_VALUE = /^\s*[;,:)\]}]/;
/** How far to look around a bracket, past white space and comments. */
const REACH = 400;

export function withCollectionsAsTuples(text: string): string {
  const code = maskedCode(text, CSHARP_TEXT);
  const replacements = new Map<number, string>();
  const opened: number[] = [];
  for (const { 0: bracket, index: end } of code.matchAll(/[[\]]/g)) {
    if (bracket === '[') opened.push(end);
    const start = bracket === ']' ? opened.pop() : undefined;
    if (start === undefined || !AFTER_VALUE.test(code.slice(end + 1, end + REACH))) continue;
    const before = code.slice(Math.max(0, start - REACH), start);
    // `items?[0]` is an index.
    if (before.endsWith('?') || !BEFORE_VALUE.test(before.trimEnd().slice(-7))) continue;
    const contents = code.slice(start + 1, end).trimEnd();
    // An empty collection becomes a name.
    if (contents === '') for (let at = start; at <= end; at++) replacements.set(at, '_');
    else replacements.set(start, '(').set(end, ')');
    if (contents.endsWith(',')) replacements.set(start + contents.length, ' ');
  }
  return overwritten(text, replacements);
}

/** Whether the source has a collection where the grammar saw parentheses or a name. */
export function isCollection({ source, start }: Span): boolean {
  return source.text[start] === '[';
}
