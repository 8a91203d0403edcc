// Records, as the judge and `lint` meet them. A project without any never loads a parser for them.
import { readPolicy } from '../../contract/policy.ts';
import type { Change } from '../../git/change.ts';
import type { Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import type { WorkEntry } from '../../model/knowledge.ts';
import { isUnder, SCHEMAS_FOLDER } from '../../model/layout.ts';
import { bundleOf, bundlesOf } from '../../records/bundles.ts';
import { missingRecords, recordMissing } from '../../rules/records.ts';
import type { CheckContext } from '../judge/context.ts';

export interface RecordFacts {
  /** `knowledge.*` and `record.*`. */
  readonly observations: readonly Observation[];
  /** New records that scope does not apply to. */
  readonly exempt: readonly string[];
  /** The types of the new records. */
  readonly added: readonly string[];
  /** Whether a changed path can be work on a task. Writing about a task is not doing it. */
  isWork(task: Task, path: string): boolean;
}

const NO_RECORDS: RecordFacts = { observations: [], exempt: [], added: [], isWork: () => true };

/** Finding the lessons that a change makes stale means reading them all, which a hook does not do for a warning. */
async function needsSurvey(
  { change, policy, checkMode }: CheckContext,
  bundles: readonly string[],
  hook: boolean,
): Promise<boolean> {
  if (change.files.some(({ path, before }) => before && bundleOf(bundles, path) !== undefined)) return true;
  const levels = [policy.rules['knowledge.stale'], policy.rules['knowledge.link']];
  const blocks = levels.some((level) => level === 'error' || level === 'review');
  if (change.files.length === 0 || ((hook || checkMode === 'push') && !blocks)) return false;
  return (await Promise.all(bundles.map((bundle) => change.head.list(bundle)))).some((files) => files.length > 0);
}

export async function recordFacts(trial: CheckContext, hook = false): Promise<RecordFacts> {
  const { change, policy, contracts, checkMode } = trial;
  if (checkMode === 'suite') return NO_RECORDS;
  const bundles = bundlesOf(policy.knowledge);
  const survey = await needsSurvey(trial, bundles, hook);
  const touched = change.files.some(
    ({ path }) => bundleOf(bundles, path) !== undefined || isUnder(SCHEMAS_FOLDER, path),
  );
  const facts =
    touched || survey
      ? await (await import('../../records/changes/facts.ts')).changedRecordFacts(trial, bundles, survey)
      : NO_RECORDS;
  const missing = checkMode === 'full' ? missingRecords(contracts, facts.added).map(recordMissing) : [];
  return { ...facts, observations: [...facts.observations, ...missing] };
}

/** The handoffs that the change adds, and that none of its entries has resumed. */
export async function openHandoffs(change: Change): Promise<WorkEntry[]> {
  if (!change.files.some(({ path, before }) => !before && path.endsWith('.md'))) return [];
  const bundles = bundlesOf((await readPolicy(change.authority)).value?.knowledge ?? []);
  if (!change.files.some(({ path }) => bundleOf(bundles, path) !== undefined)) return [];
  return (await import('../../records/changes/edits.ts')).handoffsIn(change, bundles);
}

export async function isHandedOff(change: Change): Promise<boolean> {
  return (await openHandoffs(change)).length > 0;
}

/** For `lint`: the bundles on disk below `root`, or the bundles and records that `paths` name. */
export async function lintKnowledge(
  root: string,
  configured: readonly string[],
  paths?: readonly string[],
): Promise<{ observations: Observation[]; files: number }> {
  const { lintBundles, lintPaths } = await import('../../records/commands/lint.ts');
  return paths ? lintPaths(root, configured, paths) : lintBundles(root, configured);
}
