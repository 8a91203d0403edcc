// Changed settings count even when no known command leads to them, as if their runner were started bare beside them.
import { AT_ROOT, resolved } from '../commands/call.ts';
import type { Route } from '../commands/routes.ts';
import type { Comparison } from '../comparison.ts';
import { dig, mapping } from '../formats/data.ts';
import type { Project } from '../project.ts';
import { runOf } from '../runs/options.ts';
import type { Loosening, Run, Runner } from '../runs/runner.ts';
import { RUNNERS } from '../tables/all.ts';
import { compareRuns } from './runs.ts';

/** Whether the change adds the package `name`. */
export async function isNewTool({ base, head }: Comparison, name: string, cwd: string): Promise<boolean> {
  const has = async (project: Project): Promise<boolean> => {
    const manifests = await Promise.all([cwd, ''].map((folder) => project.data(resolved(folder, 'package.json'))));
    const tables = [...dig(manifests, 'devDependencies'), ...dig(manifests, 'dependencies')];
    return tables.some((table) => Object.keys(mapping(table)).some((key) => key.split(/[@/]/).includes(name)));
  };
  return !(await has(base)) && (await has(head));
}

/** The folder that `path` sets `runner` up for, if it does. */
function folderFor({ sources = [] }: Runner, path: string): string | undefined {
  const name = sources.flatMap(({ names }) => names).find((one) => `/${path}`.endsWith(`/${one}`));
  if (name) return resolved('', path.slice(0, -name.length));
  return sources.some(({ also }) => also?.test(path)) ? '' : undefined;
}

function bareRuns({ base, head }: Comparison, runner: Runner, cwd: string, args: string[]): Promise<[Run, Run]> {
  const call = { ...AT_ROOT, cwd, words: [] };
  return Promise.all([runOf(base, call, runner, args), runOf(head, call, runner, args)]);
}

async function compareFor(
  comparison: Comparison,
  runner: Runner,
  path: string,
  cwd: string,
  routes: readonly Route[],
): Promise<Loosening[]> {
  const listings = cwd === '' ? [] : await Promise.all([comparison.base.paths(cwd), comparison.head.paths(cwd)]);
  if (listings.some((paths) => paths.length === 0) || (await isNewTool(comparison, runner.name, cwd))) return [];
  const [before, after] = await bareRuns(comparison, runner, cwd, []);
  const isKept = await comparison.head.has(path);
  const flag = runner.options.config?.split(' ')[0];
  if (![...before.sources, ...after.sources].includes(path)) {
    // The runner prefers another file, but can be told to read this one.
    if (!flag || !isKept) return [];
    const [old, now] = await bareRuns(comparison, runner, cwd, [
      `--${flag}=${path.slice(cwd.length).replace(/^\//, '')}`,
    ]);
    return compareRuns(comparison, [old], [now]);
  }
  const started = (side: 'before' | 'after'): Run[] =>
    routes.flatMap((route) => route[side].runs.filter((run) => run.runner === runner));
  const isBare = ({ options }: Run): boolean =>
    !options.some(({ file, effect }) => !file && /match|within|only|config/.test(effect));
  const isJudged = started('before').some((run) => run.cwd === cwd && !run.moot && isBare(run));
  const isRetired = after.sources.length + started('after').length === 0 && (started('before').length > 0 || !isKept);
  return isJudged || isRetired ? [] : compareRuns(comparison, [before], [after]);
}

export async function compareSettings(
  comparison: Comparison,
  path: string,
  routes: readonly Route[],
): Promise<Loosening[]> {
  const found = RUNNERS.map((runner) => {
    const cwd = folderFor(runner, path);
    return cwd === undefined ? [] : compareFor(comparison, runner, path, cwd, routes);
  });
  return (await Promise.all(found)).flat();
}
