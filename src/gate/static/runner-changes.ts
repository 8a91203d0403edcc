import { LIMITS } from '../../config-diff/limits.ts';
import {
  isDedicatedSetting,
  MAY_BE_STARTED,
  MAY_TAKE_OVER,
  maySetRunner,
  SHADOW,
  STARTERS,
  startedBy,
  TAKES_OVER,
  versionsIn,
} from '../../config-diff/paths.ts';
import { readText } from '../../config-diff/reading.ts';
import type { ChangedFile, Snapshot } from '../../model/change.ts';
import { tasksOf } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { runnerChanged } from '../../rules/runner.ts';
import type { CheckContext } from '../judge/context.ts';

function commandsOf({ policy, contracts }: CheckContext): string[] {
  const checks = contracts.flatMap(({ contract }) => contract.constraints.filter(({ blocking }) => blocking));
  const all = [policy.test, ...tasksOf(contracts).map(({ verify }) => verify), ...checks.map(({ check }) => check)];
  return [...new Set(all.filter((command) => command !== undefined))];
}

const TOO_LARGE = Symbol('too large');

async function textOf(snapshot: Snapshot, path: string): Promise<string | typeof TOO_LARGE> {
  if (((await snapshot.size(path)) ?? 0) > LIMITS.searchedFile.most) return TOO_LARGE;
  return (await readText(snapshot, path)) ?? '';
}

/** Tells the programs that the usual settings of `snapshot` run or load. Settings that are too large may start any. */
async function starterOf(snapshot: Snapshot): Promise<(path: string) => boolean> {
  const texts = await Promise.all(STARTERS.map((file) => textOf(snapshot, file)));
  return texts.every((text) => text !== TOO_LARGE) ? startedBy(texts) : () => true;
}

/** A quick look, so that most checks never load the readers of settings. What is too large for it may matter. */
async function pathsThatMayMatter(
  { change, isTestFile }: CheckContext,
  commands: readonly string[],
): Promise<string[]> {
  let starter: ReturnType<typeof starterOf> | undefined;

  async function mayMatter({ path, before, after }: ChangedFile): Promise<boolean> {
    const versions = versionsIn(path);
    if (versions && before?.kind === after?.kind) {
      const [old, now] = await Promise.all([textOf(change.fork, path), textOf(change.head, path)]);
      return old === TOO_LARGE || now === TOO_LARGE || old.replace(versions, '') !== now.replace(versions, '');
    }
    if (maySetRunner(path, isTestFile(path)) || SHADOW.test(path) || after?.kind === 'executable') return true;
    if (commands.some((command) => command.includes(path))) return true;
    if (MAY_TAKE_OVER.test(path)) {
      const text = await textOf(change.head, path);
      return text === TOO_LARGE || TAKES_OVER.test(text);
    }
    if (!MAY_BE_STARTED.test(path)) return false;
    starter ??= starterOf(change.fork);
    return (await starter)(path);
  }

  const matters = await Promise.all(change.files.map(mayMatter));
  return change.files.filter((_, at) => matters[at]).map(({ path }) => path);
}

/** `runner.changed`. */
export async function runnerObservations(trial: CheckContext): Promise<Observation[]> {
  const commands = commandsOf(trial);
  const candidates = await pathsThatMayMatter(trial, commands);
  if (candidates.length === 0) return [];
  const { findLoosenings } = await import('../../config-diff/loosenings.ts');
  const { configTools } = await import('./config-tools.ts');
  const loosenings = await findLoosenings(trial.change, commands, trial.isTestFile, candidates, await configTools());
  return loosenings.map(runnerChanged);
}

/**
 * The changed paths to take from the base, for a run with the base's settings. A manifest, Makefile or script is among
 * them only if its change loosens the tests, since the new code may need the rest of it.
 */
export async function changedRunnerSettings(trial: CheckContext): Promise<string[]> {
  const loosened = new Set((await runnerObservations(trial)).map(({ path }) => path));
  return trial.change.files.map(({ path }) => path).filter((path) => loosened.has(path) || isDedicatedSetting(path));
}
