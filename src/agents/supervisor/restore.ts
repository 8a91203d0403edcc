import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../../git/change.ts';
import { withTemporaryIndex } from '../../git/temporary-index.ts';
import type { Restored } from '../../model/supervision.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { readBytes } from '../../system/files.ts';

/** A file that the agent has had git ignore is gone from the tree, and still on disk. */
function ignoredContent(root: string, path: string): Buffer | undefined {
  const file = join(root, path);
  return existsSync(file) && realpathSync(file) === file ? readBytes(file) : undefined;
}

/** Puts back those of `paths` that differ from `start`, having first saved the agent's versions below `folder`. */
export async function restore(
  start: Change,
  now: Change,
  paths: Iterable<string>,
  folder: string,
): Promise<Restored[]> {
  const restored: Restored[] = [];
  for (const path of new Set(paths)) {
    const [was, is] = await Promise.all([start.head.entry(path), now.head.entry(path)]);
    if (!was || was.kind === 'submodule' || (was.id === is?.id && was.kind === is.kind)) continue;
    // Git would clear a folder that is in the way, with all the work in it.
    if ((await now.head.list(path)).length > 0) continue;
    const content = is ? await now.head.bytes(path) : ignoredContent(start.repository.root, path);
    // Under its own name, a test runner might find and run it.
    const kept = content && join(folder, `${path}.kept`);
    if (content && kept) writeAtomically(kept, content);
    restored.push({ path, kept });
  }
  if (restored.length === 0) return restored;
  // Git applies line-end filters and modes, and never writes through a link.
  const git = withTemporaryIndex(start.repository);
  await git(['read-tree', start.head.id]);
  await git(['checkout-index', '--force', '-z', '--stdin'], {
    input: restored.map(({ path }) => `${path}\0`).join(''),
  });
  return restored;
}
