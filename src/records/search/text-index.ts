// Full-text search with MiniSearch: BM25 over stemmed words, with prefixes and misspellings.
import { distance } from 'fastest-levenshtein';
import MiniSearch, { type AsPlainObject, type Options, type SearchResult } from 'minisearch';
import { stemmer } from 'stemmer';
import { isSingleCharacter, isStopWord, wordsIn } from './terms.ts';
import { splitsOf, synonymsOf, variantsOf } from './variants.ts';

export interface TextDocument {
  /** The record's place in the list that is searched. */
  readonly id: number;
  /** With its description and tags. */
  readonly title: string;
  readonly body: string;
  /** The names of the files that it is about. */
  readonly files?: string;
  /** The text of the records that are one citation away. */
  readonly related?: string;
}

export type TextField = Exclude<keyof TextDocument, 'id'>;
export type TextIndex = MiniSearch<TextDocument>;

export interface WordQuery {
  readonly words: readonly string[];
  /** Neighbouring words of the query as one. They count only where a document has exactly that word. */
  readonly compounds?: readonly string[];
  /** Whether to guess what a word that no document has might mean. */
  readonly guesses: boolean;
}

/** One word of the query, found in one document. */
export interface WordHit {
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

const BOOSTS: Record<TextField, number> = { title: 1.4, body: 1, files: 0.8, related: 0.6 };
/** A field's place in this list is its id in a stored index. */
export const TEXT_FIELDS = Object.keys(BOOSTS) as TextField[];
const MIN_PREFIX_LENGTH = 4;
const MIN_FUZZY_LENGTH = 4;
const TWO_EDITS_FROM_LENGTH = 7;
/** How much of a query's word a document has if it has only a longer word, a similar one or a synonym. */
const INEXACT_COVERAGE = 0.6;
const VARIANT_WEIGHT = 0.7;
const SYNONYM_WEIGHT = 0.4;
/** MiniSearch doubles the score of a document that has two terms, and adds the two up. */
const SPLIT_WEIGHT = 0.2;

const OPTIONS: Options<TextDocument> = {
  fields: TEXT_FIELDS,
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

/** The terms that count as `word` without being a guess: its stem, and those of its variants. */
export function termsFor(word: string): string[] {
  return [...new Set([word, ...variantsOf(word)].map(stem))];
}

/** Returns a test for the terms that a search for `query` can reach. An index needs no others to answer it. */
export function reachableBy({ words, compounds = [], guesses }: WordQuery): (term: string) => boolean {
  const parts = guesses ? [...words.flatMap(splitsOf).flat(), ...words.flatMap(synonymsOf)] : [];
  const terms = new Set([...words.flatMap(termsFor), ...[...compounds, ...parts].map(stem)]);
  const prefixes = words.filter(isPrefix);
  const misspelt = guesses ? words.map(stem).map((root) => ({ root, edits: editsAllowed(root) })) : [];
  return (term) =>
    terms.has(term) ||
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

type Found = Map<number, WordHit & { readonly score: number }>;

/** Adds the documents that `found` lacks. */
function collect(found: Found, results: readonly SearchResult[], weight: number, isExact: boolean): void {
  for (const { id, score, match } of results) {
    if (found.has(id)) continue;
    const fields = Object.values(match).flat() as TextField[];
    found.set(id, { score: score * weight, fields, isExact, holders: results.length });
  }
}

/** A word is taken for two words, or for a misspelling, only if no document has it. */
function searchWord(index: TextIndex, word: string, guesses: boolean): Found {
  const found: Found = new Map();
  const [term = word, ...variants] = termsFor(word);
  collect(found, index.search(term), 1, true);
  for (const variant of variants) collect(found, index.search(variant), VARIANT_WEIGHT, true);
  if (isPrefix(word)) collect(found, index.search(word, { prefix: true }), 1, false);
  if (!guesses) return found;

  const isKnown = found.size > 0;
  for (const synonym of synonymsOf(word)) collect(found, index.search(stem(synonym)), SYNONYM_WEIGHT, false);
  if (isKnown) return found;
  for (const parts of splitsOf(word).filter((split) => !split.some(isStopWord))) {
    collect(found, index.search({ queries: parts.map(stem), combineWith: 'AND' }), SPLIT_WEIGHT, false);
  }
  if (editsAllowed(term) > 0) collect(found, index.search(term, { fuzzy: editsAllowed(term) }), 1, false);
  return found;
}

/** The documents that have any of the query's words, by their id. The best has a score of 1. */
export function matchWords(index: TextIndex, { words, compounds = [], guesses }: WordQuery): Map<number, TextMatch> {
  const byTerm = new Map<string, Found>();
  for (const word of words) if (!byTerm.has(stem(word))) byTerm.set(stem(word), searchWord(index, word, guesses));
  for (const term of compounds.map(stem).filter((compound) => !byTerm.has(compound))) {
    const found: Found = new Map();
    collect(found, index.search(term), 1, true);
    byTerm.set(term, found);
  }

  const matches = new Map<number, TextMatch>();
  for (const [id, hit] of [...byTerm.values()].flatMap((found) => [...found])) {
    const match = matches.get(id) ?? { score: 0, hits: [] };
    match.score += hit.score;
    match.hits.push(hit);
    matches.set(id, match);
  }
  let best = 0;
  for (const match of matches.values()) {
    // As in MiniSearch's own search for several words, a document that has more of them is preferred.
    match.score *= match.hits.reduce((sum, { isExact }) => sum + (isExact ? 1 : INEXACT_COVERAGE), 0);
    best = Math.max(best, match.score);
  }
  for (const match of matches.values()) match.score /= best;
  return matches;
}
