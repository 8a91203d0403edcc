// Reads and parses the two versions of a changed file, whole or abridged.

import type { Lexical } from '../syntax/lexical.ts';
import { MAX_DEPTH, TooComplex } from '../syntax/parser.ts';
import type { SourceFile } from '../syntax/tree.ts';
import { cachedCharacters } from '../system/engine.ts';
import { abridge } from './abridge.ts';
import type { TestFile } from './test-file.ts';
import { readTestFile } from './test-file.ts';
import type { TestReader, TestReaders } from './test-reader.ts';

export interface Edit {
  readonly path: string;
  /** Git's ids of the two versions. An added or deleted file lacks one. */
  readonly beforeId?: string;
  readonly afterId?: string;
  /** A source file, of which only the inline tests count. */
  readonly inline: boolean;
  /** The new version has text that looks like a focus marker. */
  readonly mayFocus: boolean;
  /** The texts are read each time, so that a large change is never held whole. */
  read(): Promise<{ readonly before?: string; readonly after?: string }>;
}

/** Each list is empty if that version of the file does not exist. */
export interface Versions {
  readonly old: TestFile[];
  readonly now: TestFile[];
}

/** A cache of trees, kept between the two passes and between the commits of an audit. */
const cache = new Map<string, TestFile>();
let cachedSize = 0;

export async function cachedTestFile(language: TestReader, source: SourceFile, whole: boolean): Promise<TestFile> {
  const key = `${whole} ${source.path} ${source.text.length}`;
  const known = cache.get(key);
  if (known?.source.text === source.text) return known;
  const file = await readTestFile(language, source, whole);
  cachedSize += source.text.length;
  if (cachedSize > cachedCharacters()) {
    cache.clear();
    cachedSize = 0;
  }
  cache.set(key, file);
  return file;
}

async function textsOf(edit: Edit, lexical: Lexical, isAbridged: boolean): Promise<(string | undefined)[]> {
  const { before, after } = await edit.read();
  if (!isAbridged || before === undefined || after === undefined) return [before, after];
  return abridge(lexical.normalise(before), lexical.normalise(after), lexical);
}

/** Throws `TooComplex`. */
export async function versionsOf(readers: TestReaders, edit: Edit, isAbridged: boolean): Promise<Versions> {
  const language = await readers.readerFor(edit.path);
  if (!language) return { old: [], now: [] };
  const read = async (text: string | undefined): Promise<TestFile[]> =>
    text === undefined ? [] : [await cachedTestFile(language, { path: edit.path, text }, !edit.inline)];
  const [before, after] = await textsOf(edit, language.lexical, isAbridged);
  const old = await read(before);
  const now = await read(after);
  // Code that is too deep to read does no harm while it stays as it is.
  if (old[0] && now[0] && old[0].tooDeep.join('\n') !== now[0].tooDeep.join('\n')) {
    throw new TooComplex(`is nested more than ${MAX_DEPTH} levels deep`);
  }
  return { old, now };
}

/** Gives the limit that `act` met in place of its result. A stack that overflows is one more such limit. */
export async function withinLimits<T>(act: () => Promise<T>): Promise<T | TooComplex> {
  try {
    return await act();
  } catch (error) {
    if (error instanceof TooComplex) return error;
    if (error instanceof RangeError && error.message.includes('call stack')) {
      return new TooComplex('has code that is too long or too deep for the stack');
    }
    throw error;
  }
}
