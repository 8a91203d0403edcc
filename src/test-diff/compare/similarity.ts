import { list } from '../../syntax/build.ts';
import { descendants } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from '../assertions/assertion.ts';

/** The only two cut-offs for a similarity: from the first, two things may have to do with each other. */
export const RELATED = 0.3;
export const ALIKE = 0.5;

/** The names and values in some code, to tell how alike two pieces are. */
export function wordsIn(values: readonly Node[]): Set<string> {
  const all = descendants(list(values));
  return new Set(
    [...all].filter(({ kind, text }) => text !== '' && kind !== 'op' && kind !== 'token').map(({ text }) => text),
  );
}

const wordsByAssertion = new WeakMap<Assertion, ReadonlySet<string>>();

function wordsOfAssertion(assertion: Assertion): ReadonlySet<string> {
  const words = wordsByAssertion.get(assertion) ?? wordsIn([assertion.subject, ...assertion.expected]);
  wordsByAssertion.set(assertion, words);
  return words;
}

export function countShared<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let count = 0;
  for (const item of a) if (b.has(item)) count++;
  return count;
}

/** From 0 to 1. */
export function similarity<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  return a.size + b.size === 0 ? 0 : (2 * countShared(a, b)) / (a.size + b.size);
}

export function wordSimilarity(a: Assertion, b: Assertion): number {
  return similarity(wordsOfAssertion(a), wordsOfAssertion(b));
}

export const hashesOf = (items: readonly Node[]): Set<number> => new Set(items.map(({ hash }) => hash));
