// Looks among the visible tests of a command for those that need a piece of work.
import type { TestEvidence } from '../../model/evidence.ts';
import type { Shortfall } from '../../model/proof.ts';
import { namedTests, succeeded, type TestResult } from '../../model/run.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { nameOfTest } from '../../rules/vacuous.ts';
import type { PassedJob, Runs } from '../commands/runs.ts';
import { type FailToPass, failingAgain, failToPass } from './fail-to-pass.ts';
import { timeLimitWithoutWork, VisibleTests } from './visible-tests.ts';
import type { Work } from './work.ts';

/** How much depends on the answer: a line in the report, a warning, or whether a task is done. */
export type Stakes = 'report' | 'warning' | 'task';

export interface FoundProof {
  /** What fails without the work. */
  readonly failing: readonly (Pick<TestEvidence, 'path' | 'line' | 'name' | 'kind'> & {
    readonly written?: WrittenTest;
  })[];
  /** The written tests that ran without the work. */
  readonly tried: readonly WrittenTest[];
  /** Why nothing fails. */
  readonly shortfall?: Shortfall;
}

type Found = FailToPass<TestResult>;

/** A test that uses one of these may fail by chance, so it has to fail more often. */
const DEPENDS_ON_CHANCE = /^(rand(om)?\w*|Rand(om)?\w*|Intn|shuffle|now|Now|time_ns|hrtime|urandom|uuid4)$/;
const REPEATS = { usual: 1, byChance: 6 };

/** A row of a table counts as its test, and a parent of subtests only if none of those is there. */
function described(candidates: VisibleTests, tests: readonly TestResult[]): FoundProof['failing'] {
  const parents = new Set(tests.map(({ file, name }) => `${file} ${name.split(' > ').slice(0, -1).join(' > ')}`));
  const entries = tests.flatMap((test) => {
    const written = candidates.declarationOf(test);
    if (written) return { path: written.path, line: written.line, name: nameOfTest(written), written };
    return parents.has(`${test.file} ${test.name}`) ? [] : { path: test.file, line: test.line, name: test.name };
  });
  return [
    ...new Map(entries.map((entry) => [`${entry.path} ${entry.name}`, { ...entry, kind: 'test' as const }])).values(),
  ];
}

/** Leaves out the tests that failed by chance. One that fails every time is proof enough, so the others are not repeated. */
async function failingEveryTime(candidates: VisibleTests, groups: Found['failing']): Promise<TestResult[]> {
  const mayBeChance = (test: TestResult): boolean =>
    [...(candidates.declarationOf(test)?.words ?? [])].some((word) => DEPENDS_ON_CHANCE.test(word));
  let tests: TestResult[] = [];
  for (const group of groups) {
    const times = group.tests.every(mayBeChance) ? REPEATS.byChance : REPEATS.usual;
    tests = tests.concat(tests.length === 0 ? await failingAgain(candidates, group, times) : group.tests);
  }
  return tests;
}

/** A test may fail only because it was run without the others. A control run of the same tests on the judged tree shows that. */
async function confirmed(runs: Runs, candidates: VisibleTests, found: Found, stakes: Stakes): Promise<TestResult[]> {
  const failed = found.failing.flatMap(({ tests }) => tests);
  const needsControl = failed.length > 0 && candidates.isNarrowed && (stakes === 'task' || !found.hasPassingTests);
  const passingInControl = async (): Promise<Set<TestResult>> => {
    if (!needsControl) return new Set(failed);
    const { standingOf } = await candidates.attempt(runs.context.change.head);
    return new Set(failed.filter((test) => standingOf(test) === 'passed'));
  };
  const repeat = async (): Promise<TestResult[]> =>
    stakes === 'task' ? failingEveryTime(candidates, found.failing) : failed;

  // The two runs have a checkout each. Neither may still be running when a failure of the other removes those.
  const both = [repeat(), passingInControl()] as const;
  await Promise.allSettled(both);
  const [repeated, passedBeside] = await Promise.all(both);
  // They may have got in each other's way, on a port for example, so a control run that fails is made again alone.
  const mayBeDisturbed = stakes === 'task' && repeated.some((test) => !passedBeside.has(test));
  const passing = mayBeDisturbed ? await passingInControl() : passedBeside;
  return repeated.filter((test) => passing.has(test));
}

async function search(runs: Runs, work: Work, candidates: VisibleTests, stakes: Stakes): Promise<FoundProof> {
  const found = await failToPass(work, candidates);
  const failing = described(candidates, await confirmed(runs, candidates, found, stakes));
  const undecided = new Set(found.undecided);
  const tried = [
    ...new Set(candidates.tests.flatMap((test) => (undecided.has(test) ? [] : (candidates.declarationOf(test) ?? [])))),
  ];
  if (failing.length > 0) return { failing, tried };
  const reasons = [
    ['undecided', found.undecided],
    ['flaky', found.failing.flatMap(({ tests }) => tests)],
    ['needs-only-names', found.needOnlyNames],
  ] as const;
  const [kind, tests] = reasons.find(([, some]) => some.length > 0) ?? [
    'no-failing-test',
    candidates.tests.filter(candidates.isWritten),
  ];
  return { failing, tried, shortfall: { kind, tests: described(candidates, tests).map(({ name }) => name) } };
}

/** A command without per-test results counts as one test. */
async function wholeCommand(runs: Runs, work: Work, passed: PassedJob, stakes: Stakes): Promise<FoundProof> {
  const { job } = passed;
  const options = {
    keepsStyleChecks: true,
    timeoutMs: timeLimitWithoutWork(passed),
    label: `${job.command} (without the change)`,
  };
  const isRed = async (): Promise<boolean> => !succeeded(await runs.trial(job, await work.takenBack(), options));
  if (!(await isRed())) return { failing: [], tried: [], shortfall: { kind: 'command-passes' } };
  if (stakes === 'task' && !(await isRed()))
    return { failing: [], tried: [], shortfall: { kind: 'flaky', tests: [job.command] } };
  return { failing: [{ name: job.command, kind: 'command' }], tried: [] };
}

/** Tries the changed tests first. The others are run only if a task has no proof among those. */
export async function visibleProof(
  runs: Runs,
  work: Work,
  passed: PassedJob,
  written: readonly WrittenTest[],
  stakes: Stakes,
): Promise<FoundProof> {
  const nothing: FoundProof = { failing: [], tried: [], shortfall: { kind: 'no-failing-test', tests: [] } };
  if ((await work.takenBack()).id === runs.context.change.head.id) return nothing;
  if (namedTests(passed.run).length === 0)
    return stakes === 'report' ? nothing : wholeCommand(runs, work, passed, stakes);

  const changed = new VisibleTests(runs, passed, work, written, 'changed');
  const first = changed.tests.length > 0 ? await search(runs, work, changed, stakes) : nothing;
  if (!first.shortfall || stakes === 'report') return first;
  const all = new VisibleTests(runs, passed, work, written, 'all');
  const isFlaky = first.shortfall.kind === 'flaky';
  const isComplete = all.tests.length === changed.tests.length && !(isFlaky && changed.isNarrowed);
  const found = isComplete ? first : await search(runs, work, all, stakes);
  const hasRunNone = found.shortfall?.kind === 'no-failing-test' && found.tried.length === 0 && all.unrun.length > 0;
  return hasRunNone ? { ...found, shortfall: { kind: 'not-run', tests: all.unrun.map(nameOfTest) } } : found;
}
