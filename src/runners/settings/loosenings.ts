// Finds what a change does to the way that tests are run.
import type { ChangedFile, Snapshot } from '../../model/change.ts';
import type { Matcher } from '../../model/glob.ts';
import { AT_ROOT, nameOf, resolved } from './call.ts';
import { Comparison } from './comparison.ts';
import { type Entrance, entrancesOf } from './entrances.ts';
import { follow, type Plan } from './follow.ts';
import { dig, mapping } from './formats/data.ts';
import { runOf } from './options.ts';
import { SPECIMEN } from './paths.ts';
import { plantedIn } from './planted.ts';
import { Project } from './project.ts';
import type { Loosening, Run, Runner } from './runner.ts';
import { compareRuns } from './runs.ts';
import { compareSteps } from './steps.ts';
import { RUNNERS, runsTests, TASK } from './tables/all.ts';

export interface Versions {
  readonly fork: Snapshot;
  readonly head: Snapshot;
  readonly files: readonly ChangedFile[];
}

/** A loosening, pinned to a changed file. */
export interface Located extends Pick<Loosening, 'message' | 'before' | 'after'> {
  readonly path: string;
  readonly line?: number;
}

interface Route {
  readonly entrance: Entrance;
  readonly before: Plan;
  readonly after: Plan;
}

async function compareRoute(
  comparison: Comparison,
  { entrance, before, after }: Route,
  routes: readonly Route[],
): Promise<Loosening[]> {
  const isCi = entrance.kind === 'ci';
  // A command that is gone fails loudly. What matters then is whether its tests are run another way.
  const isGone =
    entrance.isCustom &&
    after.runs.every(({ trail }) => trail.length === 0) &&
    after.steps.every(({ words, trail }) => trail.length === 0 || words[0] === 'true') &&
    !comparison.files.some(
      (file) =>
        file.after &&
        before.runs.some(
          ({ trail }) =>
            trail[0] === file.path && nameOf(file.path) !== 'pyproject.toml' && nameOf(file.path) !== 'setup.cfg',
        ),
    );
  const isReal = ({ runner, trail }: Run): boolean => !entrance.isCustom || runner !== TASK || trail.length > 0;
  const elsewhere = routes.flatMap((route) =>
    route.entrance.kind === 'ci' || isGone ? route.after.runs.filter(({ trail }) => trail.length > 0) : [],
  );
  const counted = before.runs.filter(
    (run) => isReal(run) && (!isCi || runsTests(run.runner) || run.runner.family === 'threshold'),
  );
  if (
    entrance.isCustom &&
    counted.length === 0 &&
    !/test/.test((await entrance.calls(comparison.base))[0]?.words.join(' ') ?? '')
  )
    return [];
  // A linter may move from the test command to a CI step of its own.
  const heirs = [
    ...after.runs.filter(isReal),
    ...elsewhere.filter(({ runner }) => !isCi && (isGone || (entrance.isCustom && !runsTests(runner)))),
  ];
  const steps = entrance.isCustom ? before.steps.filter(({ trail }) => trail.length > 0) : before.steps;
  return [
    ...(await compareRuns(comparison, counted, heirs)),
    ...(await compareSteps(comparison, { runs: counted, steps }, { ...after, runs: heirs }, !isCi)),
  ];
}

/** The folder that `path` sets `runner` up for, and the flags that make the runner read it. */
function startFor(runner: Runner, path: string): { cwd: string; args: string[] } | undefined {
  const name = runner.sources?.flatMap(({ names }) => names).find((one) => `/${path}`.endsWith(`/${one}`));
  if (name) return { cwd: resolved('', path.slice(0, -name.length)), args: [] };
  const isNamed = runner.family === '.NET' && runner.sources?.some(({ also }) => also?.test(path));
  return isNamed ? { cwd: '', args: ['--settings', path] } : undefined;
}

async function isNewTool({ base, head }: Comparison, { name }: Runner, cwd: string): Promise<boolean> {
  const has = async (project: Project): Promise<boolean> => {
    const manifests = await Promise.all([cwd, ''].map((folder) => project.data(resolved(folder, 'package.json'))));
    return dig(manifests, 'devDependencies').some((table) =>
      Object.keys(mapping(table)).some((key) => key.includes(name)),
    );
  };
  return !(await has(base)) && (await has(head));
}

/** Changed settings count even when no known command leads to them, as if the runner were started bare beside them. */
async function compareSettings(comparison: Comparison, path: string, routes: readonly Route[]): Promise<Loosening[]> {
  const found: Loosening[] = [];
  for (const runner of RUNNERS) {
    const start = startFor(runner, path);
    if (!start) continue;
    const { cwd, args } = start;
    const isJudged = routes.some(({ before }) =>
      before.runs.some(
        (run) =>
          run.runner === runner &&
          run.cwd === cwd &&
          !run.moot &&
          !run.options.some(({ file, effect }) => !file && /match|within|only|config/.test(effect)),
      ),
    );
    const isNewFolder = cwd !== '' && (await comparison.base.paths(cwd)).length === 0;
    if (isJudged || isNewFolder || (await isNewTool(comparison, runner, cwd))) continue;
    const call = { ...AT_ROOT, cwd, words: [] };
    const [before, after] = await Promise.all([
      runOf(comparison.base, call, runner, args),
      runOf(comparison.head, call, runner, args),
    ]);
    const isUsed = routes.some((route) => route.after.runs.some((run) => run.runner === runner));
    const isRetired =
      after.sources.length === 0 &&
      !isUsed &&
      (before.sources.length === 0 ||
        routes.some((route) => route.before.runs.some((run) => run.runner === runner)) ||
        !(await comparison.head.has(path)));
    if (!isRetired) found.push(...(await compareRuns(comparison, [before], [after])));
  }
  return found;
}

async function locate(comparison: Comparison, { suspects, clues = [], ...said }: Loosening): Promise<Located[]> {
  const path = suspects.find((suspect) => comparison.changed.has(suspect));
  if (!path) return [];
  const [before, after] = (await comparison.texts(path)).map((text) => text?.split('\n') ?? []);
  const old = new Set(before);
  const isNew = (line: string): boolean => !old.has(line);
  const hits = [...clues, ''].map((clue) => after?.findIndex((line) => isNew(line) && line.includes(clue)) ?? -1);
  const index = hits.find((hit) => hit >= 0);
  return [{ ...said, path, line: index === undefined ? undefined : index + 1 }];
}

/** `commands` are those that the policy and the contracts name. */
export async function findLoosenings(
  versions: Versions,
  commands: readonly string[],
  isTestFile: Matcher,
): Promise<Located[]> {
  const comparison = new Comparison(
    new Project(versions.fork, isTestFile),
    new Project(versions.head, isTestFile),
    versions.files,
  );
  const { base, head } = comparison;
  const routes = await Promise.all(
    (await entrancesOf(comparison, commands)).map(async (entrance): Promise<Route> => {
      const plan = async (project: Project): Promise<Plan> => follow(project, await entrance.calls(project));
      const [before, after] = await Promise.all([plan(base), plan(head)]);
      return { entrance, before, after };
    }),
  );
  const own = versions.files.filter(({ path }) => !SPECIMEN.test(path));
  const found = await Promise.all([
    ...routes.map((route) => compareRoute(comparison, route, routes)),
    ...own.map(({ path }) => compareSettings(comparison, path, routes)),
    ...own.map((file) => plantedIn(comparison, file)),
  ]);
  const unread = [...head.faults]
    .filter(([path]) => !isTestFile(path) || /conftest/.test(path))
    .map(
      ([path, fault]): Loosening => ({
        suspects: [path],
        message: `This file can bear on how the tests run, and it could not be read: ${fault.replace(/\.$/, '')}.`,
      }),
    );
  const located = (await Promise.all([...unread, ...found.flat()].map((one) => locate(comparison, one)))).flat();
  // Several commands often lead to the same edit.
  return located.filter(
    (one, at) =>
      located.findIndex(
        ({ path, line, message }) =>
          path === one.path && (message === one.message || line === one.line || head.faults.has(path)),
      ) === at,
  );
}
