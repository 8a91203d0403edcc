import { editedTree } from '../../git/snapshots.ts';
import type { Snapshot } from '../../model/change.ts';
import { permitting, tasksOf } from '../../model/contract.ts';
import { namesFile } from '../../model/glob.ts';
import { mayChange } from '../../rules/may-change.ts';
import type { Trial } from '../judge/trial.ts';
import { changedRunnerSettings } from '../static/runner-changes.ts';

export interface BaseTests {
  /** The new code under the base's tests and runner settings; nothing if that is the judged tree. */
  readonly tree?: Snapshot;
  /** Whether a pinned file that stays in that tree replaces one of the base's, or steers the runner. */
  readonly pinsSteer: boolean;
  /** Whether the tasks' scopes spell out every file that is taken back, so that the work may well depend on them. */
  readonly foreseen: boolean;
}

export function pinnedFiles({ contracts }: Trial): Set<string> {
  return new Set(contracts.flatMap(({ lock }) => Object.keys(lock?.tests ?? {})));
}

export async function baseTestsOf(trial: Trial): Promise<BaseTests> {
  const { change, contracts, isTestFile } = trial;
  const settings = new Set(await changedRunnerSettings(trial));
  const pinned = pinnedFiles(trial);
  const permits = permitting(contracts).map(({ trust, contract }) => ({ trust, covers: mayChange(contract) }));
  const changed = change.files.filter(({ path }) => isTestFile(path) || settings.has(path));
  // A contract that no person approved must not hide what the change would be stopped for without it.
  const reverted = changed.filter(({ path, before }) => {
    const permit = permits.find(({ covers }) => covers(path));
    return permit ? permit.trust === 'branch' && (before !== undefined || settings.has(path)) : !pinned.has(path);
  });
  const edits = new Map(reverted.map(({ path, before }) => [path, before]));
  const scopes = tasksOf(permitting(contracts)).flatMap(({ scope }) => scope);
  return {
    foreseen: reverted.every(({ path }) => scopes.some((pattern) => namesFile(pattern, path))),
    tree: edits.size > 0 ? await editedTree(change.repository, change.head, edits) : undefined,
    pinsSteer: changed.some(
      ({ path, before }) => pinned.has(path) && !edits.has(path) && (before || settings.has(path)),
    ),
  };
}
