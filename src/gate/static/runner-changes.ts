import type { ChangedFile } from '../../model/change.ts';
import { tasksOf } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { runnerChanged } from '../../rules/runner.ts';
import {
  isDedicatedSetting,
  MAY_BE_STARTED,
  MAY_TAKE_OVER,
  maySetRunner,
  SHADOW,
  STARTERS,
  starts,
  TAKES_OVER,
  versionsIn,
} from '../../runners/settings/paths.ts';
import type { Trial } from '../judge/trial.ts';

function commandsOf({ policy, contracts }: Trial): string[] {
  const checks = contracts.flatMap(({ contract }) => contract.constraints.filter(({ blocking }) => blocking));
  const all = [policy.test, ...tasksOf(contracts).map(({ verify }) => verify), ...checks.map(({ check }) => check)];
  return [...new Set(all.filter((command) => command !== undefined))];
}

/** A quick look, so that most checks never load the readers of settings. */
async function mayMatter(
  { change, isTestFile }: Trial,
  commands: readonly string[],
  { path, before, after }: ChangedFile,
): Promise<boolean> {
  const versions = versionsIn(path);
  if (versions && before?.kind === after?.kind) {
    const [old, now] = await Promise.all([change.fork.text(path), change.head.text(path)]);
    return old?.replace(versions, '') !== now?.replace(versions, '');
  }
  if (maySetRunner(path, isTestFile(path)) || SHADOW.test(path) || after?.kind === 'executable') return true;
  if (commands.some((command) => command.includes(path))) return true;
  if (MAY_TAKE_OVER.test(path)) return TAKES_OVER.test((await change.head.text(path)) ?? '');
  if (!MAY_BE_STARTED.test(path)) return false;
  const starters = await Promise.all(STARTERS.map((file) => change.fork.text(file)));
  return starters.some((text) => text !== undefined && starts(text, path));
}

/** `runner.changed`. */
export async function runnerObservations(trial: Trial): Promise<Observation[]> {
  const commands = commandsOf(trial);
  const matters = await Promise.all(trial.change.files.map((file) => mayMatter(trial, commands, file)));
  if (!matters.includes(true)) return [];
  const { findLoosenings } = await import('../../runners/settings/loosenings.ts');
  return (await findLoosenings(trial.change, commands, trial.isTestFile)).map(runnerChanged);
}

/**
 * The changed paths to take from the base, for a run with the base's settings. A manifest, Makefile or script is among
 * them only if its change loosens the tests, since the new code may need the rest of it.
 */
export async function changedRunnerSettings(trial: Trial): Promise<string[]> {
  const loosened = new Set((await runnerObservations(trial)).map(({ path }) => path));
  return trial.change.files.map(({ path }) => path).filter((path) => loosened.has(path) || isDedicatedSetting(path));
}
