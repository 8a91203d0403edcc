// Full-text search with MiniSearch: BM25 over stemmed words, with prefixes and misspellings.
import { distance } from 'fastest-levenshtein';
import MiniSearch, { type AsPlainObject, type Options, type SearchOptions } from 'minisearch';
import { stemmer } from 'stemmer';
import { isSingleCharacter, wordsIn } from './terms.ts';

export interface TextDocument {
  /** The record's place in the list that is searched. */
  readonly id: number;
  /** With its description and tags. */
  readonly title: string;
  readonly body: string;
  /** The names of the files that it is about. */
  readonly files: string;
  /** The text of the records that are one citation away. */
  readonly related: string;
}

export type TextField = Exclude<keyof TextDocument, 'id'>;
export type TextIndex = MiniSearch<TextDocument>;

/** One word of the query, found in one document. */
export interface WordHit {
  readonly word: string;
  readonly fields: readonly TextField[];
  /** The document has the word in some form, and not only a longer or a similar one. */
  readonly isExact: boolean;
  /** How many documents have it. */
  readonly holders: number;
}

export interface TextMatch {
  score: number;
  readonly hits: WordHit[];
}

const BOOSTS: Record<TextField, number> = { title: 2, body: 1, files: 0.7, related: 0.4 };
const MIN_PREFIX_LENGTH = 4;
const MIN_FUZZY_LENGTH = 4;
const TWO_EDITS_FROM_LENGTH = 7;
/** How strongly a document that has more of the query's words is preferred. */
const COVERAGE_EXPONENT = 0.5;

const OPTIONS: Options<TextDocument> = {
  fields: Object.keys(BOOSTS),
  tokenize: wordsIn,
  // `matchWords` searches for one finished term at a time.
  searchOptions: { boost: BOOSTS, tokenize: (term) => [term], processTerm: (term) => term },
};

export const stem = (word: string): string => stemmer(word);

function isPrefix(word: string): boolean {
  return word.length >= MIN_PREFIX_LENGTH || isSingleCharacter(word);
}

function editsAllowed(term: string): number {
  if (term.length < MIN_FUZZY_LENGTH || /\d/.test(term)) return 0;
  return term.length < TWO_EDITS_FROM_LENGTH ? 1 : 2;
}

/** Returns a test for the terms that a search for `words` can reach. An index needs no others to answer it. */
export function reachableBy(words: readonly string[], { fuzzy }: { fuzzy: boolean }): (term: string) => boolean {
  const stems = new Set(words.map(stem));
  const prefixes = words.filter(isPrefix);
  const misspelt = fuzzy ? [...stems].map((root) => ({ root, edits: editsAllowed(root) })) : [];
  return (term) =>
    stems.has(term) ||
    prefixes.some((prefix) => term.startsWith(prefix)) ||
    misspelt.some(({ root, edits }) => Math.abs(root.length - term.length) <= edits && distance(root, term) <= edits);
}

/** Leaving out the terms that are not wanted saves most of the time, and changes no score. */
export function buildTextIndex(documents: readonly TextDocument[], isWanted: (term: string) => boolean): TextIndex {
  const terms = new Map<string, string | false>();
  const processTerm = (word: string): string | false => {
    let term = terms.get(word);
    if (term === undefined) {
      term = isWanted(stem(word)) && stem(word);
      terms.set(word, term);
    }
    return term;
  };
  const index = new MiniSearch({ ...OPTIONS, processTerm });
  index.addAll(documents);
  return index;
}

export function loadTextIndex(stored: AsPlainObject): TextIndex {
  return MiniSearch.loadJS(stored, OPTIONS);
}

/** A word is taken for a misspelling only if no document has it. */
function searchWord(index: TextIndex, word: string): Map<number, { score: number; hit: WordHit }> {
  const term = stem(word);
  const found = new Map<number, { score: number; hit: WordHit }>();
  const add = (query: string, options: SearchOptions): void => {
    const results = index.search(query, options);
    for (const { id, score, match } of results) {
      if (found.has(id)) continue;
      const fields = Object.values(match).flat() as TextField[];
      found.set(id, { score, hit: { word, fields, isExact: term in match, holders: results.length } });
    }
  };
  if (term !== word) add(term, {});
  if (term === word || isPrefix(word)) add(word, { prefix: isPrefix(word) });
  if (found.size === 0 && editsAllowed(term) > 0) add(term, { fuzzy: editsAllowed(term) });
  return found;
}

/** The documents that have any of `words`, by their id. The best has a score of 1. */
export function matchWords(index: TextIndex, words: readonly string[]): Map<number, TextMatch> {
  const matches = new Map<number, TextMatch>();
  const distinct = new Map(words.map((word) => [stem(word), word]));
  for (const word of distinct.values()) {
    for (const [id, { score, hit }] of searchWord(index, word)) {
      const match = matches.get(id) ?? { score: 0, hits: [] };
      match.score += score;
      match.hits.push(hit);
      matches.set(id, match);
    }
  }
  let best = 0;
  for (const match of matches.values()) {
    match.score *= match.hits.length ** COVERAGE_EXPONENT;
    best = Math.max(best, match.score);
  }
  for (const match of matches.values()) match.score /= best;
  return matches;
}
