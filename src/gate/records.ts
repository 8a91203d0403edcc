import type { Change } from '../git/change.ts';
import type { Observation } from '../model/finding.ts';
import type { Trial } from './trial.ts';

export interface RecordFacts {
  /** `knowledge.*` and `record.*`. */
  readonly observations: readonly Observation[];
  /** New records that scope does not apply to. */
  readonly exempt: readonly string[];
}

export async function recordFacts(_trial: Trial): Promise<RecordFacts> {
  return { observations: [], exempt: [] };
}

/** For `lint`: the bundles on disk below `root`, or the bundles and records that `paths` name. */
export async function lintKnowledge(
  _root: string,
  _bundles: readonly string[],
  _paths?: readonly string[],
): Promise<{ observations: Observation[]; files: number }> {
  return { observations: [], files: 0 };
}

/** Whether the change holds a handoff that no later entry has resumed. */
export async function isHandedOff(_change: Change): Promise<boolean> {
  return false;
}
