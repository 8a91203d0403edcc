// Turns the index or the working tree into a tree object, through a copy of the index.
import { copyFileSync, existsSync, mkdtempSync, statSync, utimesSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import type { Entry, Snapshot } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import { type Git, inputOf, linesOf } from './client.ts';
import { gitError } from './failure.ts';
import type { Repository } from './repository.ts';
import { MODES } from './tree.ts';

const SETTINGS = [
  // A split index would write its shared part into the git folder.
  'core.splitIndex=false',
  'core.safecrlf=false',
  `core.hooksPath=${devNull}`,
  'core.looseCompression=0',
  'core.fsync=none',
].flatMap((setting) => ['-c', setting]);

/** Git, working on an index of our own: a new one, or a copy of `original`. */
export function withOwnIndex(repository: Repository, original?: string): Git {
  const copy = join(mkdtempSync(join(repository.scratch, 'index-')), 'index');
  const stats = original === undefined ? undefined : statSync(original, { throwIfNoEntry: false });
  if (original !== undefined && stats) {
    copyFileSync(original, copy);
    // Git rereads a file that is as new as the index. A later time on the copy would hide a quick edit.
    utimesSync(copy, stats.atime, Math.floor(stats.mtimeMs / 1000));
  }
  return (args, options) =>
    repository.git([...SETTINGS, ...args], { ...options, env: { GIT_INDEX_FILE: copy, ...options?.env } });
}

async function writeTree(repository: Repository, git: Git): Promise<Snapshot> {
  const result = await git(['write-tree'], { answers: [128] });
  const [id] = linesOf(result);
  if (result.exitCode === 0 && id) return repository.tree(id);
  if (result.stderr.includes('unmerged')) {
    throw new GateError('The index holds unresolved conflicts. Resolve them and `git add` the files.');
  }
  throw gitError('write-tree', result.stderr);
}

export function stagedTree(repository: Repository): Promise<Snapshot> {
  return writeTree(repository, withOwnIndex(repository, repository.indexFile));
}

/** What `git add --all` would stage: untracked files count, ignored ones do not. */
export async function workingTree(repository: Repository): Promise<Snapshot> {
  const git = withOwnIndex(repository, repository.indexFile);
  // In a sparse checkout, git would refuse a new file outside the checked-out folders.
  const sparse = existsSync(join(repository.gitDir, 'info', 'sparse-checkout')) ? ['--sparse'] : [];
  await git(['add', '--all', ...sparse]);
  return writeTree(repository, git);
}

/** `tree` with some paths replaced, or removed where there is no entry. */
export async function editedTree(
  repository: Repository,
  tree: Snapshot,
  edits: ReadonlyMap<string, Entry | undefined>,
): Promise<Snapshot> {
  const git = withOwnIndex(repository);
  const removal = `0 ${'0'.repeat(tree.id.length)}`;
  const lines = [...edits].map(([path, entry]) => `${entry ? `${MODES[entry.kind]} ${entry.id}` : removal}\t${path}`);
  await git(['read-tree', tree.id]);
  await git(['update-index', '-z', '--replace', '--index-info'], { input: inputOf(lines) });
  return writeTree(repository, git);
}
