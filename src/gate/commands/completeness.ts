// A command has passed. This gathers what shows whether the tests that should have run did, and whether the base's
// still pass. rules/completeness.ts draws the conclusions.

import { inlineTestsOf, mayDropTests } from '../../execution/inline-tests.ts';
import { mayBeIncomplete, testsNotRunIn } from '../../execution/missing-tests.ts';
import { ResultIndex } from '../../execution/results-of-tests.ts';
import { SkipConditions } from '../../execution/skip-conditions.ts';
import { scanTests } from '../../execution/test-source.ts';
import type { Snapshot } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import type { Observation } from '../../model/finding.ts';
import type { ListedTest } from '../../model/listed-test.ts';
import type { CommandRun, TestResult } from '../../model/run.ts';
import { failuresOf, namedTests, succeeded, titleOf } from '../../model/run.ts';
import { flakyAsOnBase } from '../../rules/base-failures.ts';
import type { CompletenessFacts } from '../../rules/completeness.ts';
import { completenessObservations, notesOnBaseRun, testsWithStatus } from '../../rules/completeness.ts';
import type { TestLocations } from '../../rules/runs.ts';
import { identity, lostTests, without } from '../../rules/runs.ts';
import type { Inspection } from '../static/test-changes.ts';
import type { BaseTests, RunOnTree } from './base-tests.ts';
import { pinnedFiles, runBaseTests } from './base-tests.ts';
import { runEditedFiles } from './own-tests.ts';
import { withoutRewritten } from './rewritten-tests.ts';
import type { CommandContext, Job, PassedJob, Runs } from './runs.ts';
import { mayDropRows } from './source-tables.ts';

const MENTIONS_SKIP = /skip|xfail|todo/i;

export function skipConditionsOn({ change, isTestFile, tools }: CommandContext, tree: Snapshot): SkipConditions {
  const changedSources = change.files.map(({ path }) => path).filter((path) => !isTestFile(path));
  return new SkipConditions(tools, tree, change.fork, changedSources);
}

/** What `tree` says of `tests`, which were seen on the tree `from`. */
export async function testLocations(
  { tools }: CommandContext,
  tests: readonly TestResult[],
  from: Snapshot,
  tree: Snapshot,
): Promise<TestLocations> {
  const files = new Map<string | undefined, { isUntouched: boolean; titles: Set<string> }>();
  const read = async (file: string): Promise<void> => {
    const [before, after, text = ''] = await Promise.all([from.entry(file), tree.entry(file), tree.text(file)]);
    files.set(file, {
      // A file that neither tree has was built, perhaps from one that the change edits.
      isUntouched: before !== undefined && before.id === after?.id,
      titles: new Set(scanTests(tools, file, text).map(({ title }) => title)),
    });
  };
  await Promise.all([...new Set(tests.flatMap(({ file }) => file ?? []))].map(read));
  return {
    isUntouched: (test) => files.get(test.file)?.isUntouched ?? true,
    isDeclared: (test) => files.get(test.file)?.titles.has(titleOf(test)) ?? false,
  };
}

/** Those of the `expected` tests, which ran in `earlier`, that do not pass in `later`. */
async function notPassing(
  context: CommandContext,
  expected: readonly TestResult[],
  earlier: RunOnTree,
  later: RunOnTree,
): Promise<TestResult[]> {
  const missing = without(expected, testsWithStatus(later.run, 'passed'));
  if (missing.length === 0) return [];
  return lostTests(expected, earlier.run, later.run, await testLocations(context, missing, earlier.tree, later.tree));
}

/** Failures on head have been judged already. */
function lostOnHead(context: CommandContext, earlier: RunOnTree, head: RunOnTree): Promise<TestResult[]> {
  const expected = without(testsWithStatus(earlier.run, 'passed', 'failed'), failuresOf(head.run));
  return notPassing(context, expected, earlier, head);
}

/** A file that the base cannot load yet names no tests there. Its own text has to say whether they may be skipped. */
async function notRunInNewlyLoaded(context: CommandContext, base: CommandRun, head: RunOnTree): Promise<TestResult[]> {
  const brokenOnBase = new Set(failuresOf(base).flatMap(({ name, file }) => (name === '' && file) || []));
  const files = [...groupBy(head.run.tests, ({ file = '' }) => file)].filter(([file]) => brokenOnBase.has(file));
  const byFile = files.map(async ([file, results]) => {
    const { skipped, absent } = await testsNotRunIn(file, results, skipConditionsOn(context, head.tree));
    const loadedWithoutTests = results.every(({ name, status }) => name === '' && status !== 'failed');
    if (loadedWithoutTests) return absent;
    const skipsSomeItself = MENTIONS_SKIP.test((await head.tree.text(file)) ?? '');
    return skipsSomeItself && results.some(({ status }) => status === 'passed') ? [] : skipped;
  });
  return (await Promise.all(byFile)).flat();
}

async function mayDropInlineTests({ change, isTestFile, tools }: CommandContext, run: CommandRun): Promise<boolean> {
  const editedSources = change.files.filter(({ path, before }) => before && !isTestFile(path));
  for (const kind of inlineTestsOf(tools, run.runners)) {
    for (const { path } of editedSources.filter((file) => kind.files.test(file.path))) {
      const [before = '', after = ''] = await Promise.all([change.fork.text(path), change.head.text(path)]);
      if (mayDropTests(kind, before, after)) return true;
    }
  }
  return false;
}

async function isDoubtful(context: CommandContext, { run, tree }: RunOnTree): Promise<boolean> {
  return !succeeded(run) || mayBeIncomplete(run, skipConditionsOn(context, tree));
}

/** Whether the run on the judged tree may have left tests out. Only a run on the base can tell, and most are spared it. */
async function mayLackTests(context: CommandContext, head: RunOnTree): Promise<boolean> {
  return (
    (await isDoubtful(context, head)) || (await mayDropInlineTests(context, head.run)) || mayDropRows(context, head.run)
  );
}

/** Whether the base's tests have all passed on the new code, and the judged tree still runs them. */
async function keepsBaseTests(
  context: CommandContext,
  head: RunOnTree,
  old: RunOnTree,
  inspection: Inspection,
): Promise<boolean> {
  if (await isDoubtful(context, old)) return false;
  const lost = await lostOnHead(context, old, head);
  return (await withoutRewritten(context, lost, head.run, old.run, inspection)).length === 0;
}

function testNamed(path: string, name: string): ListedTest & { path: string } {
  return { path, titles: name.split(' > '), line: 1, lastLine: 1, skipped: false, focused: false, parameterised: true };
}

/** A test that went with its code cannot pass any more, and has a finding of its own. */
function withoutRetired(
  { tools }: CommandContext,
  tests: readonly TestResult[],
  { retired = [] }: Inspection,
): TestResult[] {
  const index = new ResultIndex(tools, tests);
  const gone = new Set(retired.flatMap(({ path, test = '' }) => index.of(testNamed(path, test))));
  return tests.filter((test) => !gone.has(test));
}

/** The findings on tests that have only gained, where `old` has passed them as the base has them. */
function settledBy({ tools }: CommandContext, old: RunOnTree | undefined, { observations }: Inspection): Observation[] {
  const index = new ResultIndex(tools, old?.run.tests ?? []);
  return observations.filter(({ awaitsBaseTests, path = '', test = '' }) => {
    if (!awaitsBaseTests || old?.filesOfChange?.includes(path)) return false;
    const own = index.of(testNamed(path, test));
    // One finding may stand for several tests of the file.
    return (
      own.some(({ status }) => status === 'passed') && !index.inFile(path).some(({ status }) => status === 'failed')
    );
  });
}

/** Those of `tests` that failed in `run`, and passed in `again`. */
function flakesIn(run: CommandRun, again: CommandRun, tests: readonly TestResult[] = run.tests): TestResult[] {
  const idsOf = (some: readonly TestResult[]): Set<string> => new Set(some.map(identity));
  const [suspects, passing, failing] = [
    idsOf(tests),
    idsOf(testsWithStatus(again, 'passed')),
    idsOf(failuresOf(again)),
  ];
  return testsWithStatus(run, 'failed').filter((test) => {
    const id = identity(test);
    return suspects.has(id) && passing.has(id) && !failing.has(id);
  });
}

/** Runs the files of the tests that seem to have regressed once more. Whole files run, as a fault may need an earlier test. */
async function passingOnRerun(
  runs: Runs,
  job: Job,
  old: RunOnTree,
  suspects: readonly TestResult[],
): Promise<TestResult[]> {
  const failed = new Set(failuresOf(old.run).map(identity));
  const tests = suspects.filter((test) => failed.has(identity(test)) && !old.filesOfChange?.includes(test.file ?? ''));
  if (tests.length === 0) return [];
  const again = await runs.trial(job, old.tree, { tests, label: `${job.command} (the failed tests again)` });
  return flakesIn(old.run, again, tests);
}

/** `verify.incomplete`, `verify.regressed` and `verify.opaque`, for a `run` on head with no failure of its own. */
export async function checkCompleteness(
  runs: Runs,
  { job, run }: PassedJob,
  baseTests: BaseTests,
  inspection: Inspection,
): Promise<{ observations: Observation[]; notes: string[]; settled: Observation[] }> {
  const { context } = runs;
  const { change, contracts } = context;
  const head = { run, tree: change.head };
  const needsBase = baseTests.pinsAffectRun || (await mayLackTests(context, head));
  const keeps = (some: RunOnTree): Promise<boolean> => keepsBaseTests(context, head, some, inspection);

  const edited = await runEditedFiles(runs, job, run, baseTests, inspection);
  const some = edited === 'unchanged' ? undefined : edited;
  const isSettled = edited === 'unchanged' || (some?.isComplete === true && !needsBase && (await keeps(some)));
  const { old, notes = [] } = isSettled ? {} : await runBaseTests(runs, job, run, baseTests, inspection);
  const settled = settledBy(context, old ?? some, inspection);
  const earlierFlakes = some && old ? flakyAsOnBase(some.run, flakesIn(some.run, old.run)) : [];
  if (!needsBase && (!old || (await keeps(old)))) return { observations: earlierFlakes, notes, settled };

  const onBase = await runs.onBase(job);
  const base = { run: onBase.run, tree: change.fork };
  // Where the base cannot say what the command runs, its tests on the new code can.
  const reference = old && namedTests(base.run).length === 0 ? old : base;
  const living = (tests: readonly TestResult[]): TestResult[] => withoutRetired(context, tests, inspection);
  const lost = living(
    await withoutRewritten(context, await lostOnHead(context, reference, head), run, old?.run, inspection),
  );
  const suspects = old ? living(await notPassing(context, testsWithStatus(base.run, 'passed'), base, old)) : [];
  const flakes = old ? await passingOnRerun(runs, job, old, suspects) : [];
  const facts: CompletenessFacts = {
    contracts,
    tasks: job.tasks,
    reportPatterns: job.report,
    head: run,
    base: base.run,
    setupFailedOnBase: onBase.setupFailed,
    missing: [...lost, ...without(await notRunInNewlyLoaded(context, base.run, head), lost)],
    withBaseTests: old && {
      run: old.run,
      noLongerPassing: without(suspects, flakes),
      pinnedFiles: pinnedFiles(context),
      isNamedInScope: baseTests.isNamedInScope,
    },
  };
  return {
    observations: [
      ...completenessObservations(facts),
      ...earlierFlakes,
      ...(old ? flakyAsOnBase(old.run, flakes) : []),
    ],
    notes: [...notes, ...notesOnBaseRun(facts)],
    settled,
  };
}
