// Turns the index or the working tree into a tree object, through a copy of the index.

import type { Entry, Snapshot } from '../model/change.ts';
import { inputOf, linesOf } from './client.ts';
import type { Repository } from './repository.ts';
import { withTemporaryIndex, writeTree } from './temporary-index.ts';
import { MODES } from './tree.ts';
import { readWorkingTree } from './working-tree.ts';

export function stagedTree(repository: Repository): Promise<Snapshot> {
  return writeTree(repository, withTemporaryIndex(repository, repository.indexFile));
}

/** For a caller that only compares one state of the working tree with another. */
export async function workingTree(repository: Repository): Promise<Snapshot> {
  return (await readWorkingTree(repository)).tree;
}

/** `tree` with some paths replaced, or removed where there is no entry. */
export async function editedTree(
  repository: Repository,
  tree: Snapshot,
  edits: ReadonlyMap<string, Entry | undefined>,
): Promise<Snapshot> {
  const git = withTemporaryIndex(repository);
  const removal = `0 ${'0'.repeat(tree.id.length)}`;
  const lines = [...edits].map(([path, entry]) => `${entry ? `${MODES[entry.kind]} ${entry.id}` : removal}\t${path}`);
  await git(['read-tree', tree.id]);
  await git(['update-index', '-z', '--replace', '--index-info'], { input: inputOf(lines) });
  return writeTree(repository, git);
}

/** Stores `content` among the check's own objects. */
export async function storedFile(
  repository: Repository,
  content: string | Buffer,
  kind: Entry['kind'] = 'file',
): Promise<Entry> {
  const [id = ''] = linesOf(await repository.git(['hash-object', '-w', '--stdin'], { input: content }));
  return { kind, id };
}
