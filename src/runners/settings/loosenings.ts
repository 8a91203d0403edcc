// Finds what a change does to the way that tests are run.
import type { ChangedFile, Snapshot } from '../../model/change.ts';
import type { Matcher } from '../../model/glob.ts';
import type { Plan } from './commands/follow.ts';
import { type Route, routesOf } from './commands/routes.ts';
import { compareSettings, isNewTool } from './compare/bare-runs.ts';
import { compareRuns } from './compare/runs.ts';
import { alterations, compareSteps } from './compare/steps.ts';
import { Comparison } from './comparison.ts';
import { isDedicatedSetting, SPECIMEN } from './paths.ts';
import { plantedIn } from './planted/planted.ts';
import { Project } from './project.ts';
import { runOf } from './runs/options.ts';
import type { Loosening, Run } from './runs/runner.ts';
import { runsTests, TASK } from './tables/all.ts';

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
  // Which files a linter takes in matters only where linting is all that a named command does.
  const isLintCheck = kind === 'named' && tests.length === 0;
  const unscoped = (run: Run): Run =>
    run.runner.family === 'lint' && !isLintCheck
      ? { ...run, options: run.options.filter(({ effect }) => !/only|skip/.test(effect)) }
      : run;
  return [
    ...(await compareRuns(comparison, counted.map(unscoped), heirs.map(unscoped))),
    ...(await compareSteps(comparison, { ...before, runs: counted }, { ...after, runs: heirs }, kind)),
  ];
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
  const routes = await routesOf(comparison, commands);
  const own = versions.files.filter(({ path }) => !SPECIMEN.test(path));
  const found = await Promise.all([
    ...routes.map((route) => compareRoute(comparison, route, routes)),
    ...own.map(({ path }) => compareSettings(comparison, path, routes)),
    ...own.map((file) => plantedIn(comparison, file)),
  ]);
  // A broken workflow that ran no tests takes none away.
  const blamed = new Set(found.flat().flatMap(({ suspects }) => suspects));
  // Nor does an edit to a manifest that npm could not read before either.
  const wasBroken = (path: string): boolean => /JSON/.test(base.faults.get(path) ?? '');
  const unread = [...head.faults]
    .filter(([path]) => !wasBroken(path))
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
