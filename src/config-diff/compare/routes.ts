// Compares where one way into the tests leads on base and on head.

import { filesBehind } from '../commands/call.ts';
import type { CommandOutline } from '../commands/follow.ts';
import type { Route } from '../commands/routes.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { memoized } from '../memory.ts';
import { runOf } from '../runs/run.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { runsTests, TASK } from '../tables/all.ts';
import { alterations } from './alterations.ts';
import { isNewPackage } from './bare-runs.ts';
import { byIdentity, identityOf } from './rivals.ts';
import { compareRuns } from './runs.ts';
import { compareSteps, hasTests } from './steps.ts';

/** A package that the change adds and tells to test is a runner that the gate does not know. */
async function newRunners(comparison: Comparison, { steps }: CommandOutline): Promise<RunnerInvocation[]> {
  const runs: RunnerInvocation[] = [];
  for (const step of steps) {
    const [program = '', ...args] = step.words;
    const isTesting = /test|spec/.test(`${step.words}`) && step.trail.at(-1)?.endsWith('package.json');
    if (isTesting && (await isNewPackage(comparison, program, step.cwd))) {
      runs.push(await runOf(comparison.head, step, TASK, args));
    }
  }
  return runs;
}

const everythingOnHead = memoized(
  (routes: readonly Route[]): CommandOutline => ({
    runs: routes.flatMap(({ after }) => after.runs),
    steps: routes.flatMap(({ after }) => after.steps.filter(({ script }) => script)),
  }),
);

const checkersInCi = memoized((routes: readonly Route[]) =>
  routes.flatMap(({ kind, after }) => (kind === 'ci' ? after.runs : [])).filter(({ runner }) => !runsTests(runner)),
);

function isEmpty({ runs, steps }: CommandOutline): boolean {
  return runs.length + steps.length === 0;
}

/** All that may stand in on head for what `route` did on base. */
async function successorsOf(comparison: Comparison, route: Route, routes: readonly Route[]): Promise<CommandOutline> {
  const { runs, steps } = route.after;
  const own = [...runs, ...(await newRunners(comparison, route.after))];
  if (route.kind !== 'customary') return { runs: own, steps };
  // A custom that is gone fails loudly. What matters then is whether its tests are still run some other way.
  if (isEmpty(route.after)) return everythingOnHead(routes);
  // A linter may move from the test command to a CI step of its own.
  const kept = byIdentity(own);
  const mayHaveMoved = route.before.runs.some((run) => !runsTests(run.runner) && !kept.has(identityOf(run)));
  return { runs: mayHaveMoved ? [...own, ...checkersInCi(routes)] : own, steps };
}

/** Which files a linter takes in is the linter's own affair, where there are tests beside it. */
const withoutLintScope = memoized((run: RunnerInvocation): RunnerInvocation => {
  if (run.runner.family !== 'lint') return run;
  return { ...run, options: run.options.filter(({ effect }) => effect !== 'only' && effect !== 'skip') };
});

export async function compareRoute(
  comparison: Comparison,
  route: Route,
  routes: readonly Route[],
): Promise<Loosening[]> {
  const { kind, command, before, after } = route;
  if (route.pastLimit) throw route.pastLimit;
  if (isEmpty(before) && isEmpty(after)) return [];
  if (kind === 'install') return alterations(comparison, before, after.steps);
  // `make check` and `tox` need not be about tests.
  if (kind === 'customary' && !hasTests(before) && !/ tests?$|^sh /.test(command)) return [];

  // These run all of a project's chores, of which only the tests count.
  const isGeneral = kind === 'ci' || (kind === 'customary' && /^(tox|nox)$/.test(command));
  const held = before.runs.filter(({ runner }) => !isGeneral || runsTests(runner) || runner.family === 'threshold');
  const successors = await successorsOf(comparison, route, routes);
  const isLintOnly = kind === 'named' && !hasTests(before);
  const adjust = (run: RunnerInvocation): RunnerInvocation => (isLintOnly ? run : withoutLintScope(run));
  const testingJobs = new Set(successors.runs.filter(({ runner }) => runsTests(runner)).map(({ job }) => job));
  const found = [
    ...(await compareRuns(comparison, held.map(adjust), successors.runs.map(adjust))),
    ...(await compareSteps(comparison, { ...route, after: successors })),
    ...(await alterations(
      comparison,
      before,
      after.steps.filter(({ job }) => testingJobs.has(job)),
    )),
  ];
  // A new file can take a command over from one that has not changed.
  const newcomer = kind === 'ci' ? undefined : filesBehind(after.steps).find((path) => comparison.changed.has(path));
  return newcomer ? found.map((one) => ({ ...one, suspects: [...one.suspects, newcomer] })) : found;
}
