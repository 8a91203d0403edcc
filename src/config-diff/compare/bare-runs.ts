// Changed settings count even when no known command leads to them, as if their runner were started bare beside them.

import { groupBy } from '../../model/collections.ts';
import { AT_ROOT } from '../commands/call.ts';
import type { Route } from '../commands/routes.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { dig, mapping } from '../formats/data.ts';
import { memoized, memoizedByName } from '../memory.ts';
import { resolved, within } from '../names.ts';
import type { Project } from '../project.ts';
import { runOf, settingsIn, sourceOf } from '../runs/run.ts';
import type { RunnerInvocation, RunnerSettings } from '../runs/runner.ts';
import { RUNNERS } from '../tables/all.ts';
import { compareRuns } from './runs.ts';

/** A changed file, a runner that it may set up, and the folder that it does so for. */
interface Setting {
  readonly path: string;
  readonly runner: RunnerSettings;
  readonly cwd: string;
}

/** The names and scopes of the packages that the manifest in `folder` depends on. */
const dependenciesIn = memoizedByName(async (project: Project, folder: string) => {
  const manifest = await project.data(resolved(folder, 'package.json'));
  const tables = [...dig(manifest, 'devDependencies'), ...dig(manifest, 'dependencies')];
  return new Set(tables.flatMap((table) => Object.keys(mapping(table))).flatMap((key) => key.split(/[@/]/)));
});

/** Whether the change adds the npm package `name`. */
export async function isNewPackage({ base, head }: Comparison, name: string, cwd: string): Promise<boolean> {
  const has = async (project: Project): Promise<boolean> =>
    (await dependenciesIn(project, cwd)).has(name) || (await dependenciesIn(project, '')).has(name);
  return !(await has(base)) && (await has(head));
}

/** The runners that the routes start on base and on head, and the runs on base by their folder. */
const startedOn = memoized((routes: readonly Route[]) => {
  const [before, after] = [routes.flatMap((route) => route.before.runs), routes.flatMap((route) => route.after.runs)];
  return {
    before: new Set(before.map(({ runner }) => runner)),
    after: new Set(after.map(({ runner }) => runner)),
    beforeByFolder: groupBy(before, ({ cwd }) => cwd),
  };
});

function settingsAt(path: string): Setting[] {
  return RUNNERS.flatMap((runner) => {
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
  const flag = runner.options.config?.split(' ')[0];
  const { parts } = await settingsIn(comparison.head, path, sourceOf(runner, path));
  if (!flag || parts.length === 0) return [];
  const [before, after] = await bareRuns(comparison, setting, [`--${flag}=${within(cwd, path)}`]);
  return compareRuns(comparison, [before], [after]);
}

async function compareSetting(
  comparison: Comparison,
  setting: Setting,
  routes: readonly Route[],
): Promise<Loosening[]> {
  const { base, head } = comparison;
  const { path, runner, cwd } = setting;
  const isFolderNewOrGone =
    cwd !== '' && ((await base.paths(cwd)).length === 0 || (await head.paths(cwd)).length === 0);
  if (isFolderNewOrGone || (await isNewPackage(comparison, runner.name, cwd))) return [];
  const [before, after] = await bareRuns(comparison, setting, []);
  if (![...before.sources, ...after.sources].includes(path)) return compareByFlag(comparison, setting);

  const started = startedOn(routes);
  const isBare = ({ options }: RunnerInvocation): boolean =>
    !options.some(({ file, effect }) => !file && /match|within|only|config/.test(effect));
  const isJudgedOnRoute = started.beforeByFolder
    .get(cwd)
    ?.some((run) => run.runner === runner && !run.ignoredReason && isBare(run));
  const isUnusedNow = after.sources.length === 0 && !started.after.has(runner);
  const isRetired = isUnusedNow && (started.before.has(runner) || !(await head.has(path)));
  return isJudgedOnRoute || isRetired ? [] : compareRuns(comparison, [before], [after]);
}

export async function compareSettings(
  comparison: Comparison,
  path: string,
  routes: readonly Route[],
): Promise<Loosening[]> {
  return (await Promise.all(settingsAt(path).map((setting) => compareSetting(comparison, setting, routes)))).flat();
}
