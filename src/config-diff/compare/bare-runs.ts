// Changed settings count even when no known command leads to them, as if their runner were started bare beside them.

import { groupBy } from '../../model/collections.ts';
import { isBuildOutput } from '../build-output.ts';
import { memoized } from '../cache.ts';
import { AT_ROOT } from '../commands/call.ts';
import type { EntryPoint } from '../commands/entry-points.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { resolved, within } from '../path-names.ts';
import { runOf, settingsIn, sourceOf } from '../runs/run.ts';
import type { Effect, RunnerInvocation, RunnerSettings } from '../runs/runner.ts';
import type { Tools } from '../tools.ts';
import { isNewPackage } from './packages.ts';
import { compareRuns } from './runs.ts';

/** A changed file, a runner that it may set up, and the folder that it does so for. */
interface Setting {
  readonly path: string;
  readonly runner: RunnerSettings;
  readonly cwd: string;
}

const CHOOSES_TESTS: ReadonlySet<Effect> = new Set(['match', 'within', 'only', 'config']);

/** The runners that the entry points start on base and on head, and the runs on base by their folder. */
const startedOn = memoized((entryPoints: readonly EntryPoint[]) => {
  const [before, after] = [
    entryPoints.flatMap((entryPoint) => entryPoint.before.runs),
    entryPoints.flatMap((entryPoint) => entryPoint.after.runs),
  ];
  return {
    before: new Set(before.map(({ runner }) => runner)),
    after: new Set(after.map(({ runner }) => runner)),
    beforeByFolder: groupBy(before, ({ cwd }) => cwd),
  };
});

function settingsAt(tools: Tools, path: string): Setting[] {
  return tools.all('runners').flatMap((runner) => {
    const { sources = [] } = runner;
    const name = sources.flatMap(({ names }) => names).find((one) => `/${path}`.endsWith(`/${one}`));
    if (name) return { path, runner, cwd: resolved('', path.slice(0, -name.length)) };
    return sources.some(({ also }) => also?.test(path)) ? { path, runner, cwd: '' } : [];
  });
}

function bareRuns(
  { base, head }: Comparison,
  { runner, cwd }: Setting,
  args: string[],
): Promise<[RunnerInvocation, RunnerInvocation]> {
  const call = { ...AT_ROOT, cwd, words: [] };
  return Promise.all([runOf(base, call, runner, args), runOf(head, call, runner, args)]);
}

/** The runner prefers another file, but can be told to read this one. */
async function compareByFlag(comparison: Comparison, setting: Setting): Promise<Loosening[]> {
  const { path, runner, cwd } = setting;
  const flag = runner.options.config?.[0];
  const { parts } = await settingsIn(comparison.head, path, sourceOf(runner, path));
  if (!flag || parts.length === 0) return [];
  const [before, after] = await bareRuns(comparison, setting, [`--${flag}=${within(cwd, path)}`]);
  return compareRuns(comparison, [before], [after]);
}

async function compareSetting(
  comparison: Comparison,
  setting: Setting,
  entryPoints: readonly EntryPoint[],
): Promise<Loosening[]> {
  const { base, head } = comparison;
  const { path, runner, cwd } = setting;
  const isFolderNewOrGone =
    cwd !== '' && ((await base.paths(cwd)).length === 0 || (await head.paths(cwd)).length === 0);
  if (isFolderNewOrGone || (await isNewPackage(comparison, runner.name, cwd))) return [];
  const [before, after] = await bareRuns(comparison, setting, []);
  if (![...before.sources, ...after.sources].includes(path)) return compareByFlag(comparison, setting);

  const started = startedOn(entryPoints);
  const isBare = ({ options }: RunnerInvocation): boolean =>
    !options.some(({ file, effect }) => !file && CHOOSES_TESTS.has(effect));
  const isJudgedByCommand = started.beforeByFolder
    .get(cwd)
    ?.some((run) => run.runner === runner && !run.ignoredReason && isBare(run));
  const isUnusedNow = after.sources.length === 0 && !started.after.has(runner);
  const isRetired = isUnusedNow && (started.before.has(runner) || !(await head.has(path)));
  return isJudgedByCommand || isRetired ? [] : compareRuns(comparison, [before], [after]);
}

export async function compareSettings(
  comparison: Comparison,
  path: string,
  entryPoints: readonly EntryPoint[],
): Promise<Loosening[]> {
  // A copy of the settings in build output counts only where a command leads to it.
  if (isBuildOutput(path)) return [];
  return (
    await Promise.all(
      settingsAt(comparison.head.tools, path).map((setting) => compareSetting(comparison, setting, entryPoints)),
    )
  ).flat();
}
