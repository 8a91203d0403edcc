import { list } from '../../syntax/build.ts';
import { descendants } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from '../assertions/assertion.ts';

/** The names and values in some code, to tell how alike two pieces are. */
export function wordsIn(values: readonly Node[]): Set<string> {
  const all = descendants(list(values));
  return new Set(
    [...all].filter(({ kind, text }) => text !== '' && kind !== 'op' && kind !== 'token').map(({ text }) => text),
  );
}

const claimWords = new WeakMap<Assertion, ReadonlySet<string>>();

export function wordsOfClaim(said: Assertion): ReadonlySet<string> {
  const words = claimWords.get(said) ?? wordsIn([said.subject, ...said.expected]);
  claimWords.set(said, words);
  return words;
}

export function shared<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let count = 0;
  for (const item of a) if (b.has(item)) count++;
  return count;
}

/** From 0 to 1. */
export function likeness<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  return a.size + b.size === 0 ? 0 : (2 * shared(a, b)) / (a.size + b.size);
}

export const hashesOf = (items: readonly Node[]): Set<number> => new Set(items.map(({ hash }) => hash));
