// Tells a partial clone which objects judging is likely to read. In a full clone these do nothing.
import type { ChangedFile, Entry, Snapshot } from '../model/change.ts';
import { GATE_FOLDER, isUnder, VAULT_FOLDER } from '../model/layout.ts';
import type { Repository } from './repository.ts';

const blobIds = (entries: readonly (Entry | undefined)[]): string[] =>
  entries.flatMap((entry) => (entry && entry.kind !== 'submodule' ? entry.id : []));

/** The gate's files, and the runner settings at the top. Unchanged ones are read too. */
async function settingsOf(tree: Snapshot): Promise<Entry[]> {
  const gateFiles = (await tree.list(GATE_FOLDER)).filter(({ path }) => !isUnder(VAULT_FOLDER, path));
  return [...gateFiles, ...(await tree.children(''))];
}

/** Expects both sides of `files`, and the settings in `trees`. */
export async function expectBlobs(
  { partialClone }: Repository,
  files: readonly ChangedFile[],
  trees: readonly Snapshot[],
): Promise<void> {
  if (!partialClone) return;
  const ids = new Set(blobIds(files.flatMap(({ before, after }) => [before, after])));
  for (const tree of trees) for (const id of blobIds(await settingsOf(tree))) ids.add(id);
  await partialClone.expect([...ids]);
}
