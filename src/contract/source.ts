// Reads the files that govern a change. One that is too large is not read, and no byte of one is guessed at.
import { toText, undecodableLine } from '../model/decode.ts';
import { MEBIBYTE, TOO_LARGE, type TooLarge } from '../model/size.ts';

type Content = Buffer | TooLarge | undefined;

/** A snapshot, or a folder on disk. Paths are relative to its root. */
export interface Files {
  bytesUpTo(path: string, maxBytes: number): Promise<Content> | Content;
}

export interface GoverningFile {
  readonly path: string;
  /** Empty if the file is too large. U+FFFD stands for bytes that could not be decoded. */
  readonly text: string;
  readonly fault?: 'too-large' | 'undecodable';
}

/** The YAML parser takes 2^20 characters, which fit into this in every encoding. */
const MAX_YAML_BYTES = 4 * MEBIBYTE;
/** A lock has about 200 bytes for each pinned test file. */
export const MAX_LOCK_BYTES = 64 * MEBIBYTE;

export async function readSource(files: Files, path: string): Promise<GoverningFile | undefined> {
  const bytes = await files.bytesUpTo(path, path.endsWith('.lock') ? MAX_LOCK_BYTES : MAX_YAML_BYTES);
  if (bytes === undefined) return undefined;
  if (bytes === TOO_LARGE) return { path, text: '', fault: 'too-large' };
  const text = toText(bytes);
  return undecodableLine(bytes) === undefined ? { path, text } : { path, text, fault: 'undecodable' };
}

/** The first of `paths` that exists. */
export async function firstSource(files: Files, paths: readonly string[]): Promise<GoverningFile | undefined> {
  for (const path of paths) {
    const file = await readSource(files, path);
    if (file) return file;
  }
  return undefined;
}
