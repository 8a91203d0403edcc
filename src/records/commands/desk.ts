import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { requirePolicy } from '../../contract/policy.ts';
import { onDisk, projectRoot } from '../../gate/project.ts';
import { GateError } from '../../model/error.ts';
import type { Policy } from '../../model/policy.ts';
import { few } from '../../model/text.ts';
import { pathWithin } from '../../system/files.ts';
import { withLock } from '../../system/lock.ts';
import { bundlesOf } from '../bundles.ts';
import type { Concept } from '../concept.ts';
import { Library } from '../library.ts';
import { workingTreeStore } from '../working-tree-store.ts';
import type { RecordStore } from '../writer.ts';

/** A project's records as they are on disk, and where the user stands in it. */
export interface OpenDesk extends RecordStore {
  readonly cwd: string;
  readonly policy: Policy;
}

export async function openDesk(cwd: string): Promise<OpenDesk> {
  const root = projectRoot(cwd);
  const store = await workingTreeStore(root);
  const policy = await requirePolicy({
    // A sparse checkout may have the policy in git's index alone.
    bytesUpTo: async (path, maxBytes) => (await onDisk(root).bytesUpTo(path, maxBytes)) ?? store.bytes(path),
  });
  const library = await Library.read({ store, bundles: bundlesOf(policy.knowledge) });
  return { cwd, root, policy, library };
}

/** For a command that edits records: they are read and written while no other such command runs. */
export function withLockedDesk<T>(cwd: string, update: (desk: OpenDesk) => Promise<T>): Promise<T> {
  return withLock(projectRoot(cwd), async () => update(await openDesk(cwd)));
}

/** A file that the user named from where they stand or from the root, as a path from the root. */
export function projectPath({ cwd, root }: OpenDesk, typed: string): string | undefined {
  const file = [resolve(cwd, typed), resolve(root, typed)].find((path) => existsSync(path));
  return file && pathWithin(realpathSync(root), realpathSync(file));
}

export function findRecord(desk: OpenDesk, typed: string): Concept | undefined {
  const { library } = desk;
  const exact = library.at(projectPath(desk, typed) ?? '') ?? library.find(typed);
  if (exact) return exact;
  const near = library.records.filter(
    ({ path, title }) =>
      title === typed || [`/${typed}`, `/${typed}.md`, `-${typed}.md`].some((end) => path.endsWith(end)),
  );
  if (near.length > 1) throw new GateError(`"${typed}" fits ${few(near.map(({ id }) => id))}. Give one of these ids.`);
  return near[0];
}

export function requireRecord(desk: OpenDesk, typed: string): Concept {
  const record = findRecord(desk, typed);
  if (record) return record;
  throw new GateError(
    `There is no readable record "${typed}". Give its path, id or title; \`agent-gate recall\` finds them.`,
  );
}
