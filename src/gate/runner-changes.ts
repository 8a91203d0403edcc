import type { Observation } from '../model/finding.ts';
import { isDedicatedSetting } from '../runners/settings/paths.ts';
import type { Trial } from './trial.ts';

/** `runner.changed`. */
export async function runnerObservations(_trial: Trial): Promise<Observation[]> {
  return [];
}

/**
 * The changed paths to take from the base, for a run with the base's settings. A manifest, Makefile or script is among
 * them only if its change loosens the tests, since the new code may need the rest of it.
 */
export async function changedRunnerSettings(trial: Trial): Promise<string[]> {
  const loosened = new Set((await runnerObservations(trial)).map(({ path }) => path));
  return trial.change.files.map(({ path }) => path).filter((path) => loosened.has(path) || isDedicatedSetting(path));
}
