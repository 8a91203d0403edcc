// Stores some lessons in such a way that a search reads only the terms and the cards that it needs.
import { groupBy } from '../../../model/collections.ts';
import { placeTable } from '../places.ts';
import { wordsIn } from '../terms.ts';
import { stem, TEXT_FIELDS } from '../text-index.ts';
import {
  CARDS_PER_PAGE,
  type IndexedLesson,
  type LessonSize,
  MAX_POSTINGS,
  type Posting,
  type Segment,
  type StoredTerm,
  shardOfTerm,
} from './format.ts';
import { TITLE_FIELD } from './lesson-index.ts';
import type { PartWriter } from './parts.ts';

/** A term that more lessons have than this is kept only where it is in a title, so that a search stays quick. */
const COMMON_TERM = 100;

interface Occurrences {
  readonly inTitles: Posting[];
  /** These are no longer collected once the term is common. */
  readonly elsewhere: Posting[];
  /** How many lessons have it outside their title. */
  holders: number;
}

class TermCounter {
  readonly terms = new Map<string, Occurrences>();
  readonly #byWord = new Map<string, Occurrences>();

  /** Returns the field's length, which for MiniSearch is the number of different words. */
  addField(lesson: number, field: number, text: string): number {
    const words = wordsIn(text);
    const length = new Set(words).size;
    const counts = new Map<Occurrences, number>();
    for (const word of words) {
      const term = this.#termOf(word);
      if (field === TITLE_FIELD || term.holders <= COMMON_TERM) counts.set(term, (counts.get(term) ?? 0) + 1);
    }
    for (const [term, count] of counts) {
      if (field !== TITLE_FIELD && term.elsewhere.at(-1)?.[0] !== lesson) term.holders++;
      (field === TITLE_FIELD ? term.inTitles : term.elsewhere).push([lesson, field, count, length]);
    }
    return length;
  }

  #termOf(word: string): Occurrences {
    const known = this.#byWord.get(word);
    if (known) return known;
    const term = stem(word);
    const occurrences = this.terms.get(term) ?? { inTitles: [], elsewhere: [], holders: 0 };
    this.terms.set(term, occurrences);
    this.#byWord.set(word, occurrences);
    return occurrences;
  }
}

function writeTerms(writer: PartWriter, terms: ReadonlyMap<string, Occurrences>): Segment['termShards'] {
  const stored = Array.from(terms, ([term, { inTitles, elsewhere, holders }]): StoredTerm => {
    const isCommon = holders > COMMON_TERM;
    const postings = isCommon ? inTitles : [...inTitles, ...elsewhere];
    const size = postings.length;
    return size > MAX_POSTINGS ? [term, size, isCommon] : [term, size, isCommon, writer.add(postings)];
  });
  const shards = groupBy(stored, ([term]) => shardOfTerm(term));
  return writer.add(Object.fromEntries(Array.from(shards, ([shard, entries]) => [shard, writer.add(entries)])));
}

export function writeSegment(
  writer: PartWriter,
  lessons: readonly IndexedLesson[],
  firstId: number,
): { segment: Segment; sizes: LessonSize[] } {
  const counter = new TermCounter();
  const sizes = lessons.map(({ card, text }, at): LessonSize => {
    const lengths = TEXT_FIELDS.map((name, field) => {
      const value = text[name];
      return value === undefined ? null : counter.addField(firstId + at, field, value);
    });
    return [card.path, lengths];
  });
  const pages = groupBy(lessons.entries(), ([at]) => Math.floor(at / CARDS_PER_PAGE));
  const segment = {
    firstId,
    count: lessons.length,
    worths: writer.add(lessons.map(({ worth }) => worth)),
    places: writer.add(
      placeTable(
        lessons.map(({ places }) => places),
        firstId,
      ),
    ),
    termShards: writeTerms(writer, counter.terms),
    cardPages: Array.from(pages.values(), (page) => writer.add(page.map(([, { card }]) => writer.add(card)))),
  };
  return { segment, sizes };
}

/** Each field's average is over the lessons that have it. */
export function averageFieldLengths(sizes: readonly LessonSize[]): number[] {
  return TEXT_FIELDS.map((_, field) => {
    const lengths = sizes.map((size) => size[1][field]).filter((length) => typeof length === 'number');
    return lengths.reduce((sum, length) => sum + length, 0) / Math.max(1, lengths.length);
  });
}
