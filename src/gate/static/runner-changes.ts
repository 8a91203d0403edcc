// Finds the changes to settings, scripts and CI steps that ask less of the tests.
import { memoized } from '../../config-diff/cache.ts';
import { LIMITS } from '../../config-diff/limits.ts';
import { readText } from '../../config-diff/reading.ts';
import type { ChangedFile, Snapshot } from '../../model/change.ts';
import { tasksOf } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { runnerChanged } from '../../rules/runner.ts';
import { CONFIG_FILES } from '../../tools/config-files.ts';
import type { CheckContext } from '../judge/context.ts';

/** The commands that the policy and the contracts require to pass. */
export function requiredCommands({ policy, contracts }: CheckContext): string[] {
  const constraints = contracts.flatMap(({ contract }) => contract.constraints);
  const commands = [
    policy.test,
    ...tasksOf(contracts).map(({ verify }) => verify),
    ...constraints.filter(({ blocking }) => blocking).map(({ check }) => check),
  ];
  return [...new Set(commands.filter((command) => command !== undefined))];
}

const TOO_LARGE = Symbol('too large');

async function textOf(snapshot: Snapshot, path: string): Promise<string | typeof TOO_LARGE> {
  const size = (await snapshot.size(path)) ?? 0;
  if (size > LIMITS.searchedFile.most) return TOO_LARGE;
  return (await readText(snapshot, path, CONFIG_FILES)) ?? '';
}

/** Returns a function that tells whether the usual settings run or load a script. Oversized settings may load any. */
async function loadedScripts(snapshot: Snapshot): Promise<(path: string) => boolean> {
  const texts = await Promise.all(CONFIG_FILES.filesThatLoadPrograms().map((path) => textOf(snapshot, path)));
  return texts.every((text) => text !== TOO_LARGE) ? CONFIG_FILES.scriptsLoadedBy(texts) : () => true;
}

async function changesOnlyVersions({ change }: CheckContext, path: string, versions: RegExp): Promise<boolean> {
  const [before, after] = await Promise.all([textOf(change.fork, path), textOf(change.head, path)]);
  if (before === TOO_LARGE || after === TOO_LARGE) return false;
  return before.replace(versions, '') === after.replace(versions, '');
}

/** Takes a quick look, so that most checks never load the readers of settings. A file that is too large may matter. */
export const pathsThatMayMatter = memoized(async (context: CheckContext): Promise<string[]> => {
  const { change, isTestFile } = context;
  const commands = requiredCommands(context);
  let isLoaded: ReturnType<typeof loadedScripts> | undefined;

  async function mayMatter({ path, before, after }: ChangedFile): Promise<boolean> {
    const versions = CONFIG_FILES.versionsIn(path);
    if (versions && before?.kind === after?.kind) return !(await changesOnlyVersions(context, path, versions));
    if (CONFIG_FILES.mayConfigureTests(path, isTestFile(path)) || after?.kind === 'executable') return true;
    if (commands.some((command) => command.includes(path))) return true;

    const suiteHooks = CONFIG_FILES.suiteHooksIn(path);
    if (suiteHooks) {
      const text = await textOf(change.head, path);
      return text === TOO_LARGE || suiteHooks.test(text);
    }
    if (!CONFIG_FILES.mayBeHelperScript(path)) return false;
    isLoaded ??= loadedScripts(change.fork);
    return (await isLoaded)(path);
  }

  const matters = await Promise.all(change.files.map(mayMatter));
  return change.files.filter((_, index) => matters[index]).map(({ path }) => path);
});

/** Makes the observations of the rule `runner.changed`. */
export async function runnerObservations(context: CheckContext): Promise<Observation[]> {
  const commands = requiredCommands(context);
  const candidates = await pathsThatMayMatter(context);
  if (candidates.length === 0) return [];
  const { findLoosenings } = await import('../../config-diff/loosenings.ts');
  const { configTools } = await import('../../tools/config.ts');
  const tools = await configTools();
  const loosenings = await findLoosenings(context.change, commands, context.isTestFile, candidates, tools);
  return loosenings.map(runnerChanged);
}

/**
 * Returns the changed paths to take from the base, for a run with the base's settings. `observations` are those of the
 * static checks. A manifest or script is among the paths only if its change loosens the tests, because the new code
 * may need the rest of it.
 */
export function changedRunnerSettings({ change }: CheckContext, observations: readonly Observation[]): string[] {
  const loosened = new Set(observations.filter(({ rule }) => rule === 'runner.changed').map(({ path }) => path));
  return change.files
    .map(({ path }) => path)
    .filter((path) => loosened.has(path) || CONFIG_FILES.is('dedicated', path));
}
