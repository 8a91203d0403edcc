// Tries a path only against the patterns that can match it, so that thousands of patterns cost no more than a few.

import { groupBy, groupByEach } from '../model/collections.ts';
import { fitsWildcard, ROOT_PLACEHOLDER, resolved, within } from './path-names.ts';

/** Up to this many patterns, trying each is quicker than a look-up. */
const FEW = 8;
const BRACKETED = /[?*+@!]?[([{].*[)\]}]|[([{].*/s;
/** Escapes that take further characters, negation, and steps out of a folder. */
const NOT_ANALYSED = /\\[xucpk\d]|^!|(^|\/)\.\.(\/|$)/i;

/** Some words that a path must hold to match `pattern`, be that a glob or a regular expression. */
export function requiredWords(pattern: string): string[] {
  const outsideBrackets = pattern.replace(ROOT_PLACEHOLDER, '/').replace(BRACKETED, '?');
  const hasSeveralBrackets = (pattern.match(/[([{]/g)?.length ?? 0) > 1;
  const mayHaveAlternatives = outsideBrackets.includes('|') || (pattern.includes('|') && hasSeveralBrackets);
  if (mayHaveAlternatives || NOT_ANALYSED.test(pattern)) return [];
  // The character before `?` or `*` is optional in a regular expression.
  return outsideBrackets.replace(/\\\w|\w[?*]/g, ' ').match(/\w+/g) ?? [];
}

/** Gives a function that finds, in their order, those of `items` that may match a text. `wordsOf` an item must all be in it. */
export function indexByWords<T>(
  items: readonly T[],
  wordsOf: (item: T) => readonly string[],
): (text: string) => readonly T[] {
  if (items.length <= FEW) return () => items;
  const entries = items.map((item, order) => ({ item, order, words: wordsOf(item).map((word) => word.toLowerCase()) }));
  const uses = new Map<string, number>();
  for (const word of entries.flatMap(({ words }) => words)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const byRarity = (a: string, b: string): number => (uses.get(a) ?? 0) - (uses.get(b) ?? 0) || b.length - a.length;
  const byWord = groupBy(entries, ({ words }) => words.sort(byRarity)[0] ?? '');
  const lengths = new Set([...byWord.keys()].map(({ length }) => length));

  return (text) => {
    const lowerCase = text.toLowerCase();
    const present = new Set<string>();
    for (const length of lengths) {
      for (let start = 0; start + length <= lowerCase.length; start++) {
        const word = lowerCase.slice(start, start + length);
        if (byWord.has(word)) present.add(word);
      }
    }
    const found = [...present].flatMap((word) => byWord.get(word) ?? []);
    return found.sort((a, b) => a.order - b.order).map(({ item }) => item);
  };
}

/** Gives a function that finds those of `patterns`, as seen from `folder`, that name a file by path, folder or `*`. */
export function coveringAmong(folder: string, patterns: readonly string[]): (path: string) => string[] {
  const entries = patterns.map((written) => ({ written, pattern: resolved(folder, written) }));
  const candidates = indexByWords(entries, ({ pattern }) => pattern.match(/\w+/g) ?? []);
  return (path) =>
    candidates(path)
      .filter(({ pattern }) => fitsWildcard(pattern, path) || within(pattern, path) !== undefined)
      .map(({ written }) => written);
}

/** A word that more paths than this hold is no help in finding a few of them. */
const COMMON = 128;

/**
 * The other way round: gives a function that finds those of `items` whose path may hold all of some words. It gives
 * nothing where none of the words is rare.
 */
export function indexByPath<T>(
  items: readonly T[],
  pathOf: (item: T) => string,
): (words: readonly string[]) => T[] | undefined {
  const byWord = groupByEach(items, (item) => new Set(pathOf(item).toLowerCase().match(/\w+/g)));
  const vocabulary = `\n${[...byWord.keys()].join('\n')}\n`;
  const holding = (part: string): T[] | undefined => {
    const found: T[] = [];
    for (let at = vocabulary.indexOf(part); at >= 0; at = vocabulary.indexOf(part, at + 1)) {
      const holders =
        byWord.get(vocabulary.slice(vocabulary.lastIndexOf('\n', at) + 1, vocabulary.indexOf('\n', at))) ?? [];
      if (found.length + holders.length > COMMON) return undefined;
      found.push(...holders);
    }
    return found;
  };
  return (words) => {
    for (const word of words) {
      const found = holding(word.toLowerCase());
      if (found) return found;
    }
    return undefined;
  };
}
