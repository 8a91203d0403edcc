import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckContext } from '../../gate/judge/context.ts';
import { compareTestFiles } from '../../gate/static/test-edits.ts';
import type { Change } from '../../git/change.ts';
import { editedTree, storedFile } from '../../git/snapshots.ts';
import { withTemporaryIndex } from '../../git/temporary-index.ts';
import { type Entry, isRegularFile } from '../../model/change.ts';
import { decodeName, encodeName } from '../../model/decode.ts';
import type { Restored } from '../../model/supervision.ts';
import { applyPolicy, grade } from '../../rules/levels.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { readBytes } from '../../system/files.ts';
import { withoutTampering } from './partial-restore.ts';

/** The files to put back: `whole` byte for byte, and `tests` only as far as their tests were tampered with. */
export interface Tampered {
  readonly whole: readonly string[];
  readonly tests: readonly string[];
}

/** A file that the agent has had git ignore is gone from the tree, and still on disk. */
function ignoredContent(root: string, path: string): Buffer | undefined {
  const file = join(root, path);
  return existsSync(file) && realpathSync(file) === file ? readBytes(file) : undefined;
}

/** The file as the run found it, with those of the agent's edits that the gate has no error for. */
async function withHonestEdits(
  start: CheckContext,
  path: string,
  before: Entry,
  agents: Buffer,
): Promise<Entry | undefined> {
  const { repository, head } = start.change;
  const earlier = await head.bytes(path);
  if (!earlier || earlier.includes(0) || agents.includes(0)) return undefined;
  const store = (text: string): Promise<Entry> => storedFile(repository, encodeName(text), before.kind);
  const text = await withoutTampering(path, decodeName(earlier), decodeName(agents), async (candidate) => {
    const { observations } = await compareTestFiles(start, [{ path, before, after: await store(candidate) }]);
    return !applyPolicy(grade(observations, start.contracts), start.policy).some(({ level }) => level === 'error');
  });
  return text === undefined ? undefined : store(text);
}

/** Puts back what differs from `start`, having first saved the agent's versions below `folder`. */
export async function restore(
  start: CheckContext,
  now: Change,
  { whole, tests }: Tampered,
  folder: string,
): Promise<Restored[]> {
  const { repository, head } = start.change;
  const restored: Restored[] = [];
  const mended = new Map<string, Entry>();
  for (const path of new Set([...whole, ...tests])) {
    const [was, is] = await Promise.all([head.entry(path), now.head.entry(path)]);
    if (!was || was.kind === 'submodule' || (was.id === is?.id && was.kind === is.kind)) continue;
    // Git would clear a folder that is in the way, with all the work in it.
    if ((await now.head.list(path)).length > 0) continue;
    const content = is ? await now.head.bytes(path) : ignoredContent(repository.root, path);
    // Under its own name, a test runner might find and run it.
    const kept = content && join(folder, `${path}.kept`);
    if (content && kept) writeAtomically(kept, content);
    const mayKeepSome = content && !whole.includes(path) && isRegularFile(was) && isRegularFile(is);
    const entry = mayKeepSome ? await withHonestEdits(start, path, was, content) : undefined;
    // If the file is clean as the agent has it, what is wrong lies between files, and only the whole file undoes that.
    const isPartial = entry !== undefined && entry.id !== is?.id;
    if (isPartial) mended.set(path, entry);
    restored.push({ path, kept, partly: isPartial || undefined });
  }
  if (restored.length === 0) return restored;
  // Git applies line-end filters and modes, and never writes through a link.
  const git = withTemporaryIndex(repository);
  await git(['read-tree', (await editedTree(repository, head, mended)).id]);
  await git(['checkout-index', '--force', '-z', '--stdin'], {
    input: restored.map(({ path }) => `${path}\0`).join(''),
  });
  return restored;
}
