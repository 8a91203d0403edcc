// Reads and parses the two versions of a changed file, whole or abridged.

import { TEST_READERS } from '../languages/index.ts';
import { MAX_DEPTH, TooComplex } from '../syntax/parser.ts';
import type { SourceFile } from '../syntax/tree.ts';
import { cachedCharacters } from '../system/engine.ts';
import { abridge } from './abridge.ts';
import { readTestFile, type TestFile } from './inventory.ts';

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

export interface Versions {
  readonly old: TestFile[];
  readonly now: TestFile[];
}

/** A cache of trees, kept between the two passes and between the commits of an audit. */
const remembered = new Map<string, TestFile>();
let rememberedSize = 0;

export async function inventoryOf(source: SourceFile, whole: boolean): Promise<TestFile[]> {
  const key = `${whole} ${source.path} ${source.text.length}`;
  const known = remembered.get(key);
  if (known?.source.text === source.text) return [known];
  const inventory = await readTestFile(source, whole);
  rememberedSize += source.text.length;
  if (rememberedSize > cachedCharacters()) {
    remembered.clear();
    rememberedSize = 0;
  }
  if (inventory) remembered.set(key, inventory);
  return inventory ? [inventory] : [];
}

async function textsOf(edit: Edit, isAbridged: boolean): Promise<(string | undefined)[]> {
  const { before, after } = await edit.read();
  const lexical = (await TEST_READERS.readerFor(edit.path))?.lexical;
  if (!isAbridged || !lexical || before === undefined || after === undefined) return [before, after];
  return abridge(lexical.normalise(before), lexical.normalise(after), lexical);
}

/** Throws `TooComplex`. */
export async function versionsOf(edit: Edit, isAbridged: boolean): Promise<Versions> {
  const [before, after] = await textsOf(edit, isAbridged);
  const read = async (text: string | undefined): Promise<TestFile[]> =>
    text === undefined ? [] : inventoryOf({ path: edit.path, text }, !edit.inline);
  const [old, now] = [await read(before), await read(after)];
  const [was, is] = [old[0], now[0]];
  // Code that is too deep to read does no harm while it stays as it is.
  if (was && is && was.tooDeep.join('\n') !== is.tooDeep.join('\n'))
    throw new TooComplex(`is nested more than ${MAX_DEPTH} levels deep`);
  return { old, now };
}
