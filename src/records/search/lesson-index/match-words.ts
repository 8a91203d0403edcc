// Searches the stored index by words. Only the terms that the query can reach are handed to MiniSearch.
import type { AsPlainObject } from 'minisearch';
import { loadTextIndex, matchWords, reachableBy, type TextMatch, termsFor } from '../text-index.ts';
import { shardOfTerm } from './format.ts';
import type { LessonIndex } from './read.ts';

type Postings = AsPlainObject['index'];

/** The rarest words of a query say the most. Commoner ones are left out once this many places have been read. */
const MAX_POSTINGS = 1500;

function postingsOf(index: LessonIndex, word: string): { word: string; terms: Postings; size: number } {
  const isReachable = reachableBy({ words: [word], guesses: false });
  const shards = [...new Set([word, ...termsFor(word)].map(shardOfTerm))];
  const terms = shards.flatMap((shard) => index.get(shard)).filter(([term]) => isReachable(term));
  const byField = terms.flatMap(([, fields]) => Object.values(fields));
  return { word, terms, size: byField.reduce((sum, documents) => sum + Object.keys(documents).length, 0) };
}

/** Misspellings are not looked for: a lesson that nobody asked for should not rest on a guess. */
export function matchStoredWords(index: LessonIndex, words: readonly string[]): Map<number, TextMatch> {
  const found = words.map((word) => postingsOf(index, word)).filter(({ size }) => size > 0);
  const kept: typeof found = [];
  let left = MAX_POSTINGS;
  for (const postings of found.sort((a, b) => a.size - b.size)) {
    left -= postings.size;
    if (left >= 0 || kept.length === 0) kept.push(postings);
  }
  if (kept.length === 0) return new Map();

  const terms = [...new Map(kept.flatMap((postings) => postings.terms))];
  const ids = new Set(terms.flatMap(([, fields]) => Object.values(fields).flatMap(Object.keys)));
  const lengths = index.get('fieldLengths');
  const text = loadTextIndex({
    ...index.get('fields'),
    documentCount: lengths.length,
    nextId: lengths.length,
    documentIds: Object.fromEntries([...ids].map((id) => [id, Number(id)])),
    fieldLength: Object.fromEntries([...ids].map((id) => [id, lengths[Number(id)] ?? []])),
    storedFields: {},
    index: terms,
  });
  return matchWords(text, { words: kept.map(({ word }) => word), guesses: false });
}
