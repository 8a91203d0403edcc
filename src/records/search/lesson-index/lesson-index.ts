// Answers from the main file and the recent file as if they were one.
import { groupBy } from '../../../model/collections.ts';
import { matchPlaces, type PlaceTable } from '../places.ts';
import {
  CARDS_PER_PAGE,
  type LessonCard,
  type MainFile,
  type Posting,
  type RecentFile,
  type StoredWorklog,
} from './format.ts';
import type { PartReader } from './parts.ts';

type IndexFile = PartReader<MainFile> | PartReader<RecentFile>;

export interface Term {
  readonly term: string;
  /** How many postings the files hold, those of replaced lessons included. */
  readonly size: number;
  postings(): Posting[];
}

export const TITLE_FIELD = 0;

export class LessonIndex {
  readonly main: PartReader<MainFile>;
  readonly recent: PartReader<RecentFile>;
  /** How many lessons there are. */
  readonly count: number;
  readonly averageFieldLengths: readonly number[];
  readonly #replaced: ReadonlySet<number>;
  readonly #placeMatches = new Map<string, Map<number, number>>();
  #places?: PlaceTable;

  constructor(main: PartReader<MainFile>, recent: PartReader<RecentFile>) {
    this.main = main;
    this.recent = recent;
    this.#replaced = new Set(recent.first.replaced);
    this.count = main.first.lessons.count - this.#replaced.size + recent.first.lessons.count;
    this.averageFieldLengths = recent.first.averageFieldLengths;
  }

  worklog(): StoredWorklog {
    return this.recent.read(this.recent.first.worklog);
  }

  worthOf(id: number): number {
    const file = this.#fileWith(id);
    const { firstId, worths } = file.first.lessons;
    return file.read(worths)[id - firstId] ?? 0;
  }

  cardOf(id: number): LessonCard | undefined {
    const file = this.#fileWith(id);
    const { firstId, cardPages } = file.first.lessons;
    const page = cardPages[Math.floor((id - firstId) / CARDS_PER_PAGE)];
    const card = page && file.read(page)[(id - firstId) % CARDS_PER_PAGE];
    return card && file.read(card);
  }

  places(): PlaceTable {
    this.#places ??= [...this.#standingPlacesOfMain(), ...this.recent.read(this.recent.first.lessons.places)];
    return this.#places;
  }

  /** A search asks for the same patterns more than once. */
  matchPlaces(patterns: readonly string[]): Map<number, number> {
    const key = JSON.stringify(patterns);
    const matches = this.#placeMatches.get(key) ?? matchPlaces(this.places(), patterns);
    this.#placeMatches.set(key, matches);
    return matches;
  }

  termsIn(shard: number, isWanted: (term: string) => boolean): Term[] {
    const found = [this.main, this.recent].flatMap((file) => {
      const part = file.read(file.first.lessons.termShards)[shard];
      const stored = part ? file.read(part).filter((entry) => isWanted(entry[0])) : [];
      return stored.map(([term, size, isCommon, postings]) => ({ file, term, size, isCommon, postings }));
    });
    return Array.from(
      groupBy(found, ({ term }) => term),
      ([term, entries]): Term => {
        const isCommon = entries.some((entry) => entry.isCommon);
        const counts = (posting: Posting): boolean =>
          !this.#replaced.has(posting[0]) && (!isCommon || posting[1] === TITLE_FIELD);
        return {
          term,
          size: entries.reduce((sum, { size }) => sum + size, 0),
          postings: () => entries.flatMap(({ file, postings }) => (postings ? file.read(postings).filter(counts) : [])),
        };
      },
    );
  }

  #standingPlacesOfMain(): PlaceTable {
    const table = this.main.read(this.main.first.lessons.places);
    if (this.#replaced.size === 0) return table;
    return table.map(([place, weight, ids]) => [place, weight, ids.filter((id) => !this.#replaced.has(id))]);
  }

  #fileWith(id: number): IndexFile {
    return id < this.recent.first.lessons.firstId ? this.main : this.recent;
  }
}
