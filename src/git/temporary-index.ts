// Git commands that write an index work on a temporary one, so that the user's stays as it is.
import { copyFileSync, mkdtempSync, statSync, utimesSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import type { Snapshot } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import { type Git, linesOf } from './client.ts';
import { gitError } from './failure.ts';
import type { Repository } from './repository.ts';

const SETTINGS = [
  // A split index would write its shared part into the git folder.
  'core.splitIndex=false',
  'core.safecrlf=false',
  'core.ignoreStat=false',
  `core.hooksPath=${devNull}`,
  'core.looseCompression=0',
  'core.fsync=none',
].flatMap((setting) => ['-c', setting]);

/** The path of an index of our own: a new one, or a copy of `original`. */
export function temporaryIndex(repository: Repository, original?: string): string {
  const copy = join(mkdtempSync(join(repository.scratch, 'index-')), 'index');
  const stats = original === undefined ? undefined : statSync(original, { throwIfNoEntry: false });
  if (original !== undefined && stats) {
    copyFileSync(original, copy);
    // Git rereads a file that is as new as the index. A later time on the copy would hide a quick edit.
    utimesSync(copy, stats.atime, Math.floor(stats.mtimeMs / 1000));
  }
  return copy;
}

export function withIndex(repository: Repository, indexFile: string): Git {
  return (args, options) =>
    repository.git([...SETTINGS, ...args], { ...options, env: { GIT_INDEX_FILE: indexFile, ...options?.env } });
}

export function withTemporaryIndex(repository: Repository, original?: string): Git {
  return withIndex(repository, temporaryIndex(repository, original));
}

export async function writeTree(repository: Repository, git: Git): Promise<Snapshot> {
  const result = await git(['write-tree'], { answers: [128] });
  const [id] = linesOf(result);
  if (result.exitCode === 0 && id) return repository.tree(id);
  if (result.stderr.includes('unmerged')) {
    throw new GateError('The index holds unresolved conflicts. Resolve them and `git add` the files.');
  }
  throw gitError('write-tree', result.stderr);
}
