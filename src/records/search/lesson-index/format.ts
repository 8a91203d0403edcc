// What the user's cache keeps of a project's lessons. It only saves time: no verdict reads it.
import type { AsPlainObject } from 'minisearch';
import type { Pin } from '../../provenance/pins.ts';
import type { PlaceTable } from '../places.ts';

/** Raise this when the sections, or the way in which they are worked out, change. */
export const FORMAT = 3;
export const TERM_SHARDS = 256;
export const CARDS_PER_SHARD = 8;
/** A query's rarest words say the most. It leaves out the commoner ones once it has this many occurrences to score. */
export const MAX_POSTINGS = 400;
/** Terms that start alike are in one shard, so a search by prefix reads only that one. */
const SHARD_PREFIX = 3;

/** Each path, with a value that differs once the file has changed. */
export type Stamps = readonly (readonly [path: string, stamp: string])[];

export interface LessonCard {
  readonly id: string;
  readonly type: string;
  readonly title: string;
  readonly path: string;
  readonly text: string;
  /** It is stale or contradicted, whatever the time and the files in `pins`. */
  readonly isInDoubt: boolean;
  readonly expiresAt?: number;
  /** The lesson, and the records that it rests on. */
  readonly records: Stamps;
  /** The files that those pin. `heldAt` is the stamp that one had when its pin was seen to hold. */
  readonly pins: readonly (Pin & { readonly path: string; readonly heldAt?: string })[];
}

/** `postings` is MiniSearch's entry for the term, as JSON, or empty for one that is too common. `size` is how many fields of lessons have the term. */
export type StoredTerm = readonly [term: string, size: number, postings: string];

export interface LessonSections {
  /** Ties this file to the one that says whether it is up to date. */
  readonly build: string;
  /** One for each lesson. A lesson's place in this list is its id in the other sections. */
  readonly worths: readonly number[];
  readonly places: PlaceTable;
  readonly fields: Pick<AsPlainObject, 'fieldIds' | 'averageFieldLength' | 'serializationVersion'>;
  /** The lengths of the first lesson's fields, then those of the second, and so on. */
  readonly fieldLengths: readonly number[];
  readonly [terms: `terms ${number}`]: readonly StoredTerm[];
  readonly [cards: `cards ${number}`]: readonly LessonCard[];
}

/** The state of the project that an index was built from. */
export interface StateSections {
  readonly summary: {
    /** The format, the project and its policy. */
    readonly key: string;
    readonly build: string;
    readonly bundles: readonly string[];
    readonly folders: Stamps;
    readonly fileCount: number;
    /** When all the files were last compared. */
    readonly comparedAt: number;
  };
  readonly files: Stamps;
  /** The files that lessons are about, and whether each was there. One that has gone may have been renamed. */
  readonly sources: readonly (readonly [path: string, exists: boolean])[];
}

export function smallHash(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash;
}

export function shardOfTerm(term: string): `terms ${number}` {
  return `terms ${smallHash(term.slice(0, SHARD_PREFIX)) % TERM_SHARDS}`;
}
