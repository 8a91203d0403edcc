import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { onDisk } from '../../contract/on-disk.ts';
import { requirePolicy } from '../../contract/policy.ts';
import { GateError } from '../../model/error.ts';
import type { Policy } from '../../model/policy.ts';
import { listSome } from '../../model/text.ts';
import { pathWithin } from '../../system/files.ts';
import { withLock } from '../../system/lock.ts';
import { projectRoot } from '../../system/project-root.ts';
import { bundlesOf } from '../bundles.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { type BundleLocation, RecordIndex } from '../storage/record-index.ts';
import { workingTreeStore } from '../storage/working-tree-store.ts';
import type { RecordStore } from '../writing/writer.ts';

/** A project's records as they are on disk, and where the user stands in it. */
export interface ProjectRecords extends RecordStore {
  readonly cwd: string;
  readonly policy: Policy;
}

export async function locateRecords(root: string): Promise<{ policy: Policy; location: BundleLocation }> {
  const store = await workingTreeStore(root);
  const policy = await requirePolicy({
    // A sparse checkout may have the policy in git's index alone.
    bytesUpTo: async (path, maxBytes) => (await onDisk(root).bytesUpTo(path, maxBytes)) ?? store.bytes(path),
  });
  return { policy, location: { store, bundles: bundlesOf(policy.knowledge) } };
}

export async function openRecords(cwd: string): Promise<ProjectRecords> {
  const root = projectRoot(cwd);
  const { policy, location } = await locateRecords(root);
  return { cwd, root, policy, index: await RecordIndex.read(location) };
}

/** For a command that edits records: they are read and written while no other such command runs. */
export function withLockedRecords<T>(cwd: string, update: (project: ProjectRecords) => Promise<T>): Promise<T> {
  return withLock(projectRoot(cwd), async () => update(await openRecords(cwd)));
}

/** A file that the user named from where they stand or from the root, as a path from the root. */
export function projectPath({ cwd, root }: ProjectRecords, typed: string): string | undefined {
  const file = [resolve(cwd, typed), resolve(root, typed)].find((path) => existsSync(path));
  return file && pathWithin(realpathSync(root), realpathSync(file));
}

export function findRecord(project: ProjectRecords, typed: string): ParsedRecord | undefined {
  const { index } = project;
  const exact = index.at(projectPath(project, typed) ?? '') ?? index.find(typed);
  if (exact) return exact;
  const near = index.records.filter(
    ({ path, title }) =>
      title === typed || [`/${typed}`, `/${typed}.md`, `-${typed}.md`].some((end) => path.endsWith(end)),
  );
  if (near.length > 1)
    throw new GateError(`"${typed}" fits ${listSome(near.map(({ id }) => id))}. Give one of these ids.`);
  return near[0];
}

export function requireRecord(project: ProjectRecords, typed: string): ParsedRecord {
  const record = findRecord(project, typed);
  if (record) return record;
  throw new GateError(
    `There is no readable record "${typed}". Give its path, id or title; \`agent-gate recall\` finds them.`,
  );
}
