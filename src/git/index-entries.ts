// The entries of the index whose edits `git add --all` does not see.
import { existsSync, lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeName, encodeName } from '../model/decode.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '../model/size.ts';
import { readBytesUpTo } from '../system/files.ts';
import { type OrdinaryIndex, readOrdinaryIndex } from './index-file.ts';
import type { Repository } from './repository.ts';

export interface SpecialEntries {
  readonly submodules: readonly string[];
  readonly assumeUnchanged: readonly string[];
  /** Only those that are on disk. The others are what a sparse checkout leaves out. */
  readonly skipWorktree: readonly string[];
}

/** Tells whether a path is on disk, without a look at each of the many files in a folder that is not. */
function presenceIn(root: string): (path: string) => boolean {
  const folders = new Map<string, boolean>();
  return (path) => {
    const folder = posix.dirname(path);
    if (!folders.has(folder)) folders.set(folder, existsSync(encodeName(join(root, folder, '/'))));
    return folders.get(folder) === true && !!lstatSync(encodeName(join(root, path)), { throwIfNoEntry: false });
  };
}

/**
 * Git lists each entry as `TAG MODE ID STAGE\tPATH`. The tag is `H`, or `S` for skip-worktree, and in lower case for
 * assume-unchanged. This passes over ordinary files, which are nearly all, without making a string of each.
 */
const SPECIAL_ENTRY = /\0(?!H 1[02])(.) (\d+) [^\t]*\t([^\0]*)/g;
const SUBMODULE_MODE = '160000';

/** `indexFile` is a copy of the user's index. Where it has none, the result also has what a quick look into it found. */
export async function specialEntries(
  repository: Repository,
  indexFile: string,
): Promise<SpecialEntries & OrdinaryIndex> {
  const { git, root, emptyTree } = repository;
  const entries = { submodules: [] as string[], assumeUnchanged: [] as string[], skipWorktree: [] as string[] };
  const index = readBytesUpTo(indexFile, MAX_FILE_BYTES);
  if (index === undefined) return entries;
  const ordinary = index !== TOO_LARGE && readOrdinaryIndex(index, emptyTree.id.length / 2);
  if (ordinary) return { ...entries, ...ordinary };

  const { stdout } = await git(['ls-files', '-z', '-v', '--stage']);
  const isOnDisk = presenceIn(root);
  for (const [, tag, mode, name = ''] of `\0${stdout.toString('latin1')}`.matchAll(SPECIAL_ENTRY)) {
    const path = decodeName(Buffer.from(name, 'latin1'));
    const isSkipped = tag === 'S' || tag === 's';
    if (isSkipped && !isOnDisk(path)) continue;
    if (isSkipped) entries.skipWorktree.push(path);
    if (tag === 'h' || tag === 's') entries.assumeUnchanged.push(path);
    if (mode === SUBMODULE_MODE) entries.submodules.push(path);
  }
  return entries;
}
