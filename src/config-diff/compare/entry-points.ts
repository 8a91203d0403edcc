// Compares where one way into the tests leads on base and on head.
import { memoized } from '../cache.ts';
import { filesBehind } from '../commands/call.ts';
import type { EntryPoint } from '../commands/entry-points.ts';
import type { CommandOutline } from '../commands/follow.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { runsTests } from '../runs/families.ts';
import { runOf } from '../runs/run.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { unknownTask } from '../runs/unknown-task.ts';
import { alterations } from './alterations.ts';
import { byIdentity, identityOf } from './candidates.ts';
import { isManifest, isNewPackage } from './packages.ts';
import { compareRuns } from './runs.ts';
import { compareSteps, hasTests } from './steps.ts';

/** A usual command that is about tests by its name, unlike `make check`. */
const NAMES_TESTS = / tests?$|^sh /;

/** A package that the change adds and tells to test is a runner that the gate does not know. */
async function newRunners(comparison: Comparison, { steps }: CommandOutline): Promise<RunnerInvocation[]> {
  const { head } = comparison;
  const runs: RunnerInvocation[] = [];
  for (const step of steps) {
    const [program = '', ...args] = step.words;
    const isTesting = /test|spec/.test(`${step.words}`) && isManifest(head, step.trail.at(-1) ?? '');
    if (isTesting && (await isNewPackage(comparison, program, step.cwd))) {
      runs.push(await runOf(head, step, unknownTask(head.tools), args));
    }
  }
  return runs;
}

const everythingOnHead = memoized(
  (all: readonly EntryPoint[]): CommandOutline => ({
    runs: all.flatMap(({ after }) => after.runs),
    steps: all.flatMap(({ after }) => after.steps.filter(({ script }) => script)),
  }),
);

const checkersInCi = memoized((all: readonly EntryPoint[]) =>
  all.flatMap(({ kind, after }) => (kind === 'ci' ? after.runs : [])).filter(({ runner }) => !runsTests(runner)),
);

function isEmpty({ runs, steps }: CommandOutline): boolean {
  return runs.length + steps.length === 0;
}

/** All that may stand in on head for what an entry point did on base. */
async function successorsOf(
  comparison: Comparison,
  { kind, before, after }: EntryPoint,
  all: readonly EntryPoint[],
): Promise<CommandOutline> {
  const { steps } = after;
  const runs = [...after.runs, ...(await newRunners(comparison, after))];
  if (kind !== 'usual') return { runs, steps };
  // A usual command that is gone fails loudly. What matters then is whether its tests are still run some other way.
  if (isEmpty(after)) return everythingOnHead(all);
  // A linter may move from the test command to a CI step of its own.
  const kept = byIdentity(runs);
  const mayHaveMoved = before.runs.some((run) => !runsTests(run.runner) && !kept.has(identityOf(run)));
  return { runs: mayHaveMoved ? [...runs, ...checkersInCi(all)] : runs, steps };
}

/** Where a command runs tests too, the project may decide freely which files its linter takes in. */
const withoutLintScope = memoized((run: RunnerInvocation): RunnerInvocation => {
  if (run.runner.family.checks !== 'lint') return run;
  return { ...run, options: run.options.filter(({ effect }) => effect !== 'only' && effect !== 'skip') };
});

function isAboutTests({ runner }: RunnerInvocation): boolean {
  return runsTests(runner) || runner.family.checks === 'coverage';
}

export async function compareEntryPoint(
  comparison: Comparison,
  entryPoint: EntryPoint,
  all: readonly EntryPoint[],
): Promise<Loosening[]> {
  const { kind, command, before, after, runsOtherJobs, pastLimit } = entryPoint;
  if (pastLimit) throw pastLimit;
  if (isEmpty(before) && isEmpty(after)) return [];
  if (kind === 'install') return alterations(comparison, before, after.steps);
  if (kind === 'usual' && !hasTests(before) && !NAMES_TESTS.test(command)) return [];

  const required = runsOtherJobs ? before.runs.filter(isAboutTests) : before.runs;
  const successors = await successorsOf(comparison, entryPoint, all);
  const isLintOnly = kind === 'named' && !hasTests(before);
  const adjust = (run: RunnerInvocation): RunnerInvocation => (isLintOnly ? run : withoutLintScope(run));
  const testingJobs = new Set(successors.runs.filter(({ runner }) => runsTests(runner)).map(({ job }) => job));
  const stepsBesideTests = after.steps.filter(({ job }) => testingJobs.has(job));
  const found = [
    ...(await compareRuns(comparison, required.map(adjust), successors.runs.map(adjust))),
    ...(await compareSteps(comparison, { ...entryPoint, after: successors })),
    ...(await alterations(comparison, before, stepsBesideTests)),
  ];
  // A new file can take a command over from one that has not changed.
  const newFile = kind === 'ci' ? undefined : filesBehind(after.steps).find((path) => comparison.changed.has(path));
  return newFile ? found.map((one) => ({ ...one, suspects: [...one.suspects, newFile] })) : found;
}
