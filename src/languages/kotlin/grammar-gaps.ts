// Rewrites what the grammar misreads into text of the same length that it reads well.

import { EXPECTS_TYPE } from './calls.ts';

/** The prefix of a string in which one dollar sign is plain text. */
const DOLLARS_BEFORE_QUOTE = /\${2,}(?=")/g;
/** `assertFailsWith<Error> {` and `assertIs<Cart>(`, which the grammar takes for two comparisons. */
const TYPE_ARGUMENTS = /\b([a-z]\w*)<([A-Z][\w.]*)([\w.,?*<> ]*)>(\(\)|\(| *\{)/g;

/** The type becomes the first argument. Beside other arguments it is mostly one that could be inferred, and is left out. */
function withoutTypeArguments(written: string, callee: string, type: string, _rest: string, next: string): string {
  const filled = (start: string, end: string): string => start.padEnd(written.length - end.length) + end;
  if (next === '()') return filled(`${callee}(${type}`, ')');
  if (next !== '(') return filled(`${callee}(${type}`, `)${next}`);
  return filled(EXPECTS_TYPE.test(callee) ? `${callee}(${type},` : `${callee}(`, '');
}

export function withoutGrammarGaps(text: string): string {
  return text
    .replace(DOLLARS_BEFORE_QUOTE, (dollars) => ' '.repeat(dollars.length))
    .replace(TYPE_ARGUMENTS, withoutTypeArguments);
}
