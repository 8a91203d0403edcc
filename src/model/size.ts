import { GateError } from './error.ts';

export const MEBIBYTE = 2 ** 20;
/** No larger file is read, from git or from disk. GitHub takes none over 100 MiB. */
export const MAX_FILE_BYTES = 256 * MEBIBYTE;

/** Stands in place of content that was left unread because of its size. */
export const TOO_LARGE = Symbol('too large');
export type TooLarge = typeof TOO_LARGE;

export function tooLargeError(what: string, maxBytes: number): GateError {
  return new GateError(
    `${what} is larger than ${maxBytes / MEBIBYTE} MiB, so the gate cannot read it. Make it smaller.`,
  );
}

/** A source file past this is not read for `source.overfit`, mutants or proof. A note says so. */
export const MAX_SOURCE_BYTES = 1 << 20;
