// Finds and rewrites code without looking into its comments and strings.

import type { Lexical } from '../syntax/lexical.ts';

/** The text with spaces in place of its comments, and letters in place of its strings. */
export function maskedCode(text: string, { opaque, comment }: Lexical): string {
  return text.replace(new RegExp(opaque, 'g'), (part) => (comment.test(part) ? ' ' : 'x').repeat(part.length));
}

/** Writes each replacement over as many characters of the text, starting at the offset that is its key. */
export function overwritten(text: string, replacements: ReadonlyMap<number, string>): string {
  let result = '';
  for (const [start, replacement] of [...replacements].sort(([a], [b]) => a - b)) {
    result += text.slice(result.length, start) + replacement;
  }
  return result + text.slice(result.length);
}
