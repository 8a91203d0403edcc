// Checks the records for the judge and for `lint`. A project without records never loads a parser for them.
import { readPolicy } from '../../contract/policy.ts';
import type { Change } from '../../git/change.ts';
import type { Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import type { WorkEntry } from '../../model/knowledge.ts';
import { isUnder, SCHEMAS_FOLDER } from '../../model/layout.ts';
import { bundleOf, bundlesOf } from '../../records/bundles.ts';
import type { RecordChanges } from '../../records/changes/facts.ts';
import {
  canBeWork,
  isExemptFromScope,
  missingRecords,
  recordChangeObservations,
  recordMissing,
  recordProblem,
} from '../../rules/records.ts';
import type { CheckContext } from '../judge/context.ts';

export interface RecordFacts {
  /** `knowledge.*` and `record.*`. */
  readonly observations: readonly Observation[];
  /** The paths of the new and the confirmed records that scope does not apply to. */
  readonly exempt: readonly string[];
  /** The handoffs that the change adds, and that none of its entries has resumed. */
  readonly handoffs: readonly WorkEntry[];
  /** The types of the new records. */
  readonly added: readonly string[];
  /** Whether a changed path can be work on a task. Writing about a task is not doing it. */
  isWork(task: Task, path: string): boolean;
}

const NO_RECORDS: RecordFacts = { observations: [], exempt: [], handoffs: [], added: [], isWork: () => true };

/** Finding broken links and stale records means reading every record. A hook does not do that for a mere warning. */
async function mustReadAllRecords(
  context: CheckContext,
  bundles: readonly string[],
  isHook: boolean,
): Promise<boolean> {
  const { change, policy, checkMode } = context;
  if (change.files.length === 0) return false;
  const editsRecord = change.files.some(({ path, before }) => before && bundleOf(bundles, path) !== undefined);
  if (editsRecord) return true;

  const levels = [policy.rules['knowledge.stale'], policy.rules['knowledge.link']];
  const canBlock = levels.includes('error') || levels.includes('review');
  if ((isHook || checkMode === 'push') && !canBlock) return false;
  const listings = await Promise.all(bundles.map((bundle) => change.head.list(bundle)));
  return listings.some((files) => files.length > 0);
}

/** Returns undefined if the change cannot affect any record. */
async function readRecordChanges(context: CheckContext, isHook: boolean): Promise<RecordChanges | undefined> {
  const { change, policy } = context;
  const bundles = bundlesOf(policy.knowledge);
  const readsAllRecords = await mustReadAllRecords(context, bundles, isHook);
  const touchesRecords = change.files.some(
    ({ path }) => bundleOf(bundles, path) !== undefined || isUnder(SCHEMAS_FOLDER, path),
  );
  if (!touchesRecords && !readsAllRecords) return undefined;
  const { recordChanges } = await import('../../records/changes/facts.ts');
  return recordChanges({ change, bundles, readsAllRecords });
}

export async function recordFacts(context: CheckContext, isHook = false): Promise<RecordFacts> {
  const { contracts, checkMode } = context;
  if (checkMode === 'suite') return NO_RECORDS;
  const changes = await readRecordChanges(context, isHook);
  const added = changes?.added ?? [];
  const confirmed = changes?.confirmed ?? [];
  const typeByPath = new Map([...added, ...confirmed].map(({ path, type }) => [path, type]));
  const addedTypes = added.map(({ type }) => type);
  return {
    observations: [
      ...(changes ? recordChangeObservations(changes, contracts) : []),
      ...(checkMode === 'full' ? missingRecords(contracts, addedTypes).map(recordMissing) : []),
    ],
    exempt: [...added.filter(({ type }) => isExemptFromScope(type, contracts)), ...confirmed].map(({ path }) => path),
    handoffs: addedTypes.includes('Handoff') ? await openHandoffs(context.change) : [],
    added: addedTypes,
    isWork(task, path) {
      const type = typeByPath.get(path);
      return type === undefined || canBeWork({ path, type }, task);
    },
  };
}

/** Returns the handoffs that the change adds, and that none of its entries has resumed. */
export async function openHandoffs(change: Change): Promise<WorkEntry[]> {
  if (!change.files.some(({ path, before }) => !before && path.endsWith('.md'))) return [];
  const { value: policy } = await readPolicy(change.authority);
  const bundles = bundlesOf(policy?.knowledge ?? []);
  if (!change.files.some(({ path }) => bundleOf(bundles, path) !== undefined)) return [];
  const { handoffsIn } = await import('../../records/changes/edits.ts');
  return handoffsIn(change, bundles);
}

export async function isHandedOff(change: Change): Promise<boolean> {
  return (await openHandoffs(change)).length > 0;
}

/** Checks the bundles on disk below `root`, or only the bundles and records that `paths` name. */
export async function lintKnowledge(
  root: string,
  configured: readonly string[],
  paths?: readonly string[],
): Promise<{ observations: Observation[]; files: number }> {
  const { lintBundles, lintPaths } = await import('../../records/commands/lint.ts');
  const { problems, files } = await (paths ? lintPaths(root, configured, paths) : lintBundles(root, configured));
  return { observations: problems.map(recordProblem), files };
}
