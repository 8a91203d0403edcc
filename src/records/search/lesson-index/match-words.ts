// Searches the stored index by words. Only the terms that the query can reach are handed to MiniSearch.
import type { AsPlainObject } from 'minisearch';
import { loadTextIndex, matchWords, reachableBy, TEXT_FIELDS, type TextMatch, termsFor } from '../text-index.ts';
import { MAX_POSTINGS, shardOfTerm } from './format.ts';
import type { LessonIndex, Term } from './lesson-index.ts';

/** Of MiniSearch's own format for a stored index. */
const SERIALIZATION_VERSION = 2;

interface WordTerms {
  readonly word: string;
  readonly terms: readonly Term[];
  readonly size: number;
}

function termsReachedBy(index: LessonIndex, word: string): WordTerms {
  const isReachable = reachableBy({ words: [word], guesses: false });
  const shards = [...new Set([word, ...termsFor(word)].map(shardOfTerm))];
  const terms = shards.flatMap((shard) => index.termsIn(shard, isReachable));
  return { word, terms, size: terms.reduce((sum, { size }) => sum + size, 0) };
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

function textIndexOf(index: LessonIndex, terms: readonly Term[]): AsPlainObject {
  const stored: AsPlainObject = {
    serializationVersion: SERIALIZATION_VERSION,
    fieldIds: Object.fromEntries(TEXT_FIELDS.map((field, id) => [field, id])),
    averageFieldLength: [...index.averageFieldLengths],
    documentCount: index.count,
    nextId: index.count,
    documentIds: {},
    fieldLength: {},
    storedFields: {},
    index: [],
  };
  // MiniSearch keys its tables by a short id of its own. Objects are quicker with keys that count up from 0.
  const shortIds = new Map<number, number>();
  for (const { term, postings } of terms) {
    const byField: Record<number, Record<number, number>> = {};
    for (const [lesson, field, count, fieldLength] of postings()) {
      const shortId = shortIds.get(lesson) ?? shortIds.size;
      shortIds.set(lesson, shortId);
      stored.documentIds[shortId] = lesson;
      const lengths = stored.fieldLength[shortId] ?? [];
      lengths[field] = fieldLength;
      stored.fieldLength[shortId] = lengths;
      const counts = byField[field] ?? {};
      counts[shortId] = count;
      byField[field] = counts;
    }
    stored.index.push([term, byField]);
  }
  return stored;
}

/** Misspellings are not looked for: a lesson that nobody asked for should not rest on a guess. */
export function matchStoredWords(index: LessonIndex, words: readonly string[]): Map<number, TextMatch> {
  const kept = rarest(words.map((word) => termsReachedBy(index, word)));
  if (kept.length === 0) return new Map();
  const terms = new Map(kept.flatMap((word) => word.terms).map((term) => [term.term, term]));
  const text = loadTextIndex(textIndexOf(index, [...terms.values()]));
  return matchWords(text, { words: kept.map(({ word }) => word), guesses: false });
}
