// What the user's cache keeps of a project's records. It only saves time: no verdict reads it.
//
// There are two files. The main one is large, and is written only when every record is read. The recent one is small,
// and holds what has changed since.
import type { Pin } from '../../provenance/pins.ts';
import type { WorkFacts, WorklogSummary } from '../../worklog/summary.ts';
import type { PlaceTable } from '../places.ts';
import type { TextDocument } from '../text-index.ts';
import type { Part } from './parts.ts';

/** Raise this when the files, or the way in which they are worked out, change. */
export const FORMAT = 4;
export const CARDS_PER_PAGE = 64;
/** A query's rarest words say the most. It leaves out the commoner ones once it has this many occurrences to score. */
export const MAX_POSTINGS = 400;
const TERM_SHARDS = 512;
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

/** All that a search needs of one lesson. */
export interface IndexedLesson {
  readonly card: LessonCard;
  readonly worth: number;
  readonly text: Omit<TextDocument, 'id'>;
  readonly places: readonly (readonly [place: string, weight: number])[];
}

/** How one file names others, by the kind of effect that this has. `references.ts` follows them. */
export interface References {
  /** What others may call this file. */
  readonly names: readonly string[];
  /** The records whose state it changes, or that change its own: those that it supersedes or quarantines, say. */
  readonly changes?: readonly string[];
  readonly restsOn?: readonly string[];
  readonly links?: readonly string[];
  readonly seals?: readonly string[];
}

/** What the index knows of one file of a bundle. */
export interface FileFacts extends References {
  readonly path: string;
  /** The files that its lesson is about. One that has gone may have been renamed. */
  readonly sources?: readonly string[];
  readonly work?: WorkFacts;
}

/** A term's occurrence in one field of one lesson. */
export type Posting = readonly [lesson: number, field: number, count: number, fieldLength: number];

/** `size` counts the postings, which are left out if no search could use so many. A common term has only those in titles. */
export type StoredTerm = readonly [term: string, size: number, isCommon: boolean, postings?: Part<readonly Posting[]>];

/** Some lessons, ready to be searched. Each has an id, and they count up from `firstId`. */
export interface Segment {
  readonly firstId: number;
  readonly count: number;
  readonly worths: Part<readonly number[]>;
  readonly places: Part<PlaceTable>;
  readonly termShards: Part<Readonly<Record<number, Part<readonly StoredTerm[]>>>>;
  readonly cardPages: readonly Part<readonly Part<LessonCard>[]>[];
}

/** A lesson's path, and the length of each of its fields. A field that it lacks has null. */
export type LessonSize = readonly [path: string, fieldLengths: readonly (number | null)[]];

export interface MainFile {
  /** Ties the recent file to this one. */
  readonly build: string;
  readonly lessons: Segment;
  readonly sizes: Part<readonly LessonSize[]>;
  readonly stamps: Part<Stamps>;
  readonly files: Part<readonly FileFacts[]>;
}

/** What has been worked out again since the main file was written. It replaces what that says of the same paths. */
export interface RecentChanges {
  /** A file that is gone has the stamp `MISSING`, and no facts. */
  readonly stamps: Stamps;
  readonly files: readonly FileFacts[];
}

/** The state of the project that the index describes. */
export interface ProjectState {
  /** The format, the project and its policy. */
  readonly key: string;
  readonly bundles: readonly string[];
  readonly folders: Stamps;
  readonly fileCount: number;
  /** When all the files were last compared. */
  readonly comparedAt: number;
}

export interface StoredWorklog {
  readonly summary: WorklogSummary;
  /** Differs once any record has changed. */
  readonly revision: string;
  /** Of the open handoffs. */
  readonly stamps: Stamps;
}

export interface RecentFile {
  readonly build: string;
  readonly state: ProjectState;
  readonly lessons: Segment;
  /** The ids of the main file's lessons that no longer count. */
  readonly replaced: readonly number[];
  /** Of the lessons that count, in both files. */
  readonly averageFieldLengths: readonly number[];
  readonly worklog: Part<StoredWorklog>;
  /** Whether each of the files' `sources` was there. */
  readonly sources: Part<readonly (readonly [path: string, exists: boolean])[]>;
  readonly changes: Part<RecentChanges>;
  /** What `lessons` was made from. */
  readonly indexed: Part<readonly IndexedLesson[]>;
}

export function smallHash(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash;
}

export function shardOfTerm(term: string): number {
  return smallHash(term.slice(0, SHARD_PREFIX)) % TERM_SHARDS;
}
