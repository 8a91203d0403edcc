// Finds what a change does to the way that tests are run.
import type { ChangedFile, Snapshot } from '../../model/change.ts';
import type { Matcher } from '../../model/glob.ts';
import { AT_ROOT, resolved } from './call.ts';
import { Comparison } from './comparison.ts';
import type { Plan } from './follow.ts';
import { dig, mapping } from './formats/data.ts';
import { runOf } from './options.ts';
import { isDedicatedSetting, SPECIMEN } from './paths.ts';
import { plantedIn } from './planted.ts';
import { Project } from './project.ts';
import { type Route, routesOf } from './routes.ts';
import type { Loosening, Run, Runner } from './runner.ts';
import { compareRuns } from './runs.ts';
import { alterations, compareSteps } from './steps.ts';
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

async function isNewTool({ base, head }: Comparison, name: string, cwd: string): Promise<boolean> {
  const has = async (project: Project): Promise<boolean> => {
    const manifests = await Promise.all([cwd, ''].map((folder) => project.data(resolved(folder, 'package.json'))));
    const tables = [...dig(manifests, 'devDependencies'), ...dig(manifests, 'dependencies')];
    return tables.some((table) => Object.keys(mapping(table)).some((key) => key.split(/[@/]/).includes(name)));
  };
  return !(await has(base)) && (await has(head));
}

/** A package that the change adds and tells to test is a runner that the gate does not know. */
async function newRunners(comparison: Comparison, { steps }: Plan): Promise<Run[]> {
  const runs: Run[] = [];
  for (const step of steps.filter(
    ({ words, trail }) => /test|spec/.test(`${words}`) && trail.at(-1)?.endsWith('package.json'),
  )) {
    const [program = '', ...args] = step.words;
    if (await isNewTool(comparison, program, step.cwd)) runs.push(await runOf(comparison.head, step, TASK, args));
  }
  return runs;
}

async function compareRoute(comparison: Comparison, route: Route, routes: readonly Route[]): Promise<Loosening[]> {
  const { kind, command = '', before, after } = route;
  if (kind === 'install') return alterations(comparison, before, after, () => true);
  const tests = before.runs.filter(({ runner }) => runsTests(runner));
  if (kind === 'customary' && tests.length === 0 && !/ tests?$|^sh /.test(command)) return [];
  const counted = before.runs.filter(
    ({ runner }) => kind !== 'ci' || runsTests(runner) || runner.family === 'threshold',
  );
  // A custom that is gone fails loudly. What matters then is whether its tests are still run some other way.
  const isGone = after.runs.length + after.steps.length === 0;
  const elsewhere = routes.flatMap((other) =>
    kind === 'customary' && (isGone || other.kind === 'ci') ? other.after.runs : [],
  );
  // A linter may move from the test command to a CI step of its own.
  const heirs = [
    ...after.runs,
    ...(await newRunners(comparison, after)),
    ...elsewhere.filter(({ runner }) => isGone || !runsTests(runner)),
  ];
  return [
    ...(await compareRuns(comparison, counted, heirs)),
    ...(await compareSteps(comparison, { ...before, runs: counted }, { ...after, runs: heirs }, kind)),
  ];
}

/** The folder that `path` sets `runner` up for, and the flags that make the runner read it. */
function startFor(runner: Runner, path: string): { cwd: string; args: string[] } | undefined {
  const name = runner.sources?.flatMap(({ names }) => names).find((one) => `/${path}`.endsWith(`/${one}`));
  if (name) return { cwd: resolved('', path.slice(0, -name.length)), args: [] };
  const isNamed = runner.family === '.NET' && runner.sources?.some(({ also }) => also?.test(path));
  return isNamed ? { cwd: '', args: ['--settings', path] } : undefined;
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
    const listings = cwd === '' ? [] : await Promise.all([comparison.base.paths(cwd), comparison.head.paths(cwd)]);
    if (isJudged || listings.some((paths) => paths.length === 0) || (await isNewTool(comparison, runner.name, cwd)))
      continue;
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
  const { head } = comparison;
  const routes = await routesOf(comparison, commands);
  const own = versions.files.filter(({ path }) => !SPECIMEN.test(path));
  const found = await Promise.all([
    ...routes.map((route) => compareRoute(comparison, route, routes)),
    ...own.map(({ path }) => compareSettings(comparison, path, routes)),
    ...own.map((file) => plantedIn(comparison, file)),
  ]);
  // A broken workflow that ran no tests takes none away.
  const blamed = new Set(found.flat().flatMap(({ suspects }) => suspects));
  const unread = [...head.faults]
    .filter(([path]) => blamed.has(path) || !/\.ya?ml$/.test(path) || isDedicatedSetting(path))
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
