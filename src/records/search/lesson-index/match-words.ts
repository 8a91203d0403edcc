// Searches the stored index by words. Only the terms that the query can reach are handed to MiniSearch.
import type { AsPlainObject } from 'minisearch';
import { loadTextIndex, matchWords, reachableBy, type TextMatch, termsFor } from '../text-index.ts';
import { MAX_POSTINGS, type StoredTerm, shardOfTerm } from './format.ts';
import type { LessonIndex } from './read.ts';

interface WordTerms {
  readonly word: string;
  readonly terms: readonly StoredTerm[];
  readonly size: number;
}

function termsReachedBy(index: LessonIndex, word: string): WordTerms {
  const isReachable = reachableBy({ words: [word], guesses: false });
  const shards = [...new Set([word, ...termsFor(word)].map(shardOfTerm))];
  const terms = shards.flatMap((shard) => index.get(shard).filter(([term]) => isReachable(term)));
  return { word, terms, size: terms.reduce((sum, [, size]) => sum + size, 0) };
}

function rarest(words: readonly WordTerms[]): WordTerms[] {
  const kept: WordTerms[] = [];
  let left = MAX_POSTINGS;
  for (const word of words.toSorted((a, b) => a.size - b.size)) {
    left -= word.size;
    if (word.size > 0 && left >= 0) kept.push(word);
  }
  return kept;
}

/** Misspellings are not looked for: a lesson that nobody asked for should not rest on a guess. */
export function matchStoredWords(index: LessonIndex, words: readonly string[]): Map<number, TextMatch> {
  const kept = rarest(words.map((word) => termsReachedBy(index, word)));
  if (kept.length === 0) return new Map();

  const terms: AsPlainObject['index'] = [...new Set(kept.flatMap((word) => word.terms))].map(([term, , postings]) => [
    term,
    JSON.parse(postings),
  ]);
  const ids = [...new Set(terms.flatMap(([, byField]) => Object.values(byField).flatMap(Object.keys)))].map(Number);
  const fields = index.get('fields');
  const lengths = index.get('fieldLengths');
  const fieldCount = Object.keys(fields.fieldIds).length;
  const text = loadTextIndex({
    ...fields,
    documentCount: lengths.length / fieldCount,
    nextId: lengths.length / fieldCount,
    documentIds: Object.fromEntries(ids.map((id) => [id, id])),
    fieldLength: Object.fromEntries(ids.map((id) => [id, lengths.slice(id * fieldCount, (id + 1) * fieldCount)])),
    storedFields: {},
    index: terms,
  });
  return matchWords(text, { words: kept.map(({ word }) => word), guesses: false });
}
