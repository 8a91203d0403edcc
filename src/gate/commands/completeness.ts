// A command has passed. This finds out whether the tests that should have run did, and whether the base's still pass.

import { declaredIn } from '../../execution/declared.ts';
import { Guards } from '../../execution/guards.ts';
import { mayDropTests, mayHoldTestsOf } from '../../execution/inline-tests.ts';
import { mayBeIncomplete, testsNotRunIn } from '../../execution/missing-tests.ts';
import type { Snapshot } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import type { Observation } from '../../model/finding.ts';
import { type CommandRun, failuresOf, namedTests, succeeded, type TestResult, titleOf } from '../../model/run.ts';
import { mayChange } from '../../rules/may-change.ts';
import { identity, lostTests, newStops, type Whereabouts, without } from '../../rules/runs.ts';
import {
  type Complaint,
  complain,
  notRun,
  passesOnlyWithNewHelpers,
  regressed,
  verifyOpaque,
  verifyStopped,
  verifyUnwatched,
} from '../../rules/verify.ts';
import { RUNNERS } from '../../runners/index.ts';
import type { CheckContext } from '../judge/context.ts';
import { type BaseTests, pinnedFiles, runBaseTests, type Seen } from './base-tests.ts';
import type { Job, Runs } from './runs.ts';

export function findingsOn(
  { contracts }: CheckContext,
  tests: readonly TestResult[],
  complaint: Complaint,
): Observation[] {
  const permits = contracts.map(({ contract }) => mayChange(contract));
  return complain(tests, complaint, ({ file, name }) =>
    permits.some((covers) => file && covers(file, name || undefined)),
  );
}

export function guardsOn({ change, isTestFile }: CheckContext, tree: Snapshot): Guards {
  return new Guards(
    tree,
    change.fork,
    change.files.map(({ path }) => path).filter((path) => !isTestFile(path)),
  );
}

/** What `tree` says of `tests`, which were seen on the tree `from`. */
export async function whereabouts(tests: readonly TestResult[], from: Snapshot, tree: Snapshot): Promise<Whereabouts> {
  const read = async (file: string): Promise<[string, { untouched: boolean; titles: Set<string> }]> => {
    const [before, after, text = ''] = await Promise.all([from.entry(file), tree.entry(file), tree.text(file)]);
    // A file that neither tree has was built, perhaps from one that the change edits.
    return [
      file,
      {
        untouched: before !== undefined && before.id === after?.id,
        titles: new Set(declaredIn(file, text).map(({ title }) => title)),
      },
    ];
  };
  const files = new Map(await Promise.all([...new Set(tests.flatMap(({ file }) => file ?? []))].map(read)));
  return {
    isUntouched: ({ file = '' }) => files.get(file)?.untouched ?? true,
    isDeclared: (test) => files.get(test.file ?? '')?.titles.has(titleOf(test)) ?? false,
  };
}

async function lost(owed: readonly TestResult[], earlier: Seen, later: Seen): Promise<TestResult[]> {
  const missing = without(owed, withStatus(later.run, 'passed'));
  if (missing.length === 0) return [];
  return lostTests(owed, earlier.run, later.run, await whereabouts(missing, earlier.tree, later.tree));
}

function withStatus(run: CommandRun, ...statuses: TestResult['status'][]): TestResult[] {
  return namedTests(run).filter(({ status }) => statuses.includes(status));
}

/** Failures on head have been judged already. */
function lostOnHead(earlier: Seen, head: Seen): Promise<TestResult[]> {
  return lost(without(withStatus(earlier.run, 'passed', 'failed'), failuresOf(head.run)), earlier, head);
}

/** A file that the base cannot load yet names no tests there. Its own text has to say whether they may sit out. */
async function idleInNewlyLoaded(context: CheckContext, base: CommandRun, head: Seen): Promise<TestResult[]> {
  const broken = new Set(failuresOf(base).flatMap(({ name, file }) => (name === '' && file) || []));
  const files = [...groupBy(head.run.tests, ({ file = '' }) => file)].filter(([file]) => broken.has(file));
  const idle = files.map(async ([file, results]) => {
    const text = (await head.tree.text(file)) ?? '';
    const { skipped, absent } = await testsNotRunIn(file, results, guardsOn(context, head.tree), RUNNERS);
    if (results.every(({ name }) => name === '') && !failuresOf({ tests: results }).length) return absent;
    return /skip|xfail|todo/i.test(text) && results.some(({ status }) => status === 'passed') ? [] : skipped;
  });
  return (await Promise.all(idle)).flat();
}

async function dropsInlineTests({ change, isTestFile }: CheckContext, { runners }: CommandRun): Promise<boolean> {
  const sources = change.files.filter(
    ({ path, before }) => before && !isTestFile(path) && mayHoldTestsOf(runners, path),
  );
  const answers = sources.map(async ({ path }) =>
    mayDropTests(path, (await change.fork.text(path)) ?? '', (await change.head.text(path)) ?? ''),
  );
  return (await Promise.all(answers)).includes(true);
}

async function baseCanMatter(context: CheckContext, head: Seen, old?: Seen): Promise<boolean> {
  const isDoubtful = ({ run, tree }: Seen): Promise<boolean> => mayBeIncomplete(run, guardsOn(context, tree), RUNNERS);
  if (!succeeded(head.run) || (await isDoubtful(head)) || (await dropsInlineTests(context, head.run))) return true;
  if (!old) return false;
  return !succeeded(old.run) || (await isDoubtful(old)) || (await lostOnHead(old, head)).length > 0;
}

/** What the base's tests, in the run `old`, say of the new code. `missing` are the tests that head did not run. */
async function underBaseTests(
  context: CheckContext,
  job: Job,
  [base, old, head]: readonly [Seen, Seen, Seen],
  missing: readonly TestResult[],
  foreseen: boolean,
): Promise<Observation[]> {
  const failing = new Set(failuresOf(old.run).map(identity));
  const excused = new Set(missing.map(identity).filter((id) => !failing.has(id)));
  // Plain scripts are tests too, though they have no names.
  const scripts = base.run.tests.filter(
    (test) => !test.name && test.status === 'passed' && failing.has(identity(test)),
  );
  const broken = [...(await lost(withStatus(base.run, 'passed'), base, old)), ...scripts].filter(
    (test) => !excused.has(identity(test)),
  );
  const complaint = regressed(old.run, job.tasks);
  if (broken.length + namedTests(base.run).length === 0 && succeeded(base.run) && !succeeded(old.run))
    return [complaint([])];

  // What a task is to turn green must not be turned green by a new helper or hook.
  const [pinned, red] = [pinnedFiles(context), new Set(failuresOf(base.run).map(identity))];
  const isGoal = (test: TestResult): boolean =>
    pinned.has(test.file ?? '') || red.has(identity(test)) || red.has(identity({ ...test, name: '' }));
  const goals = job.tasks.length > 0 && !foreseen ? withStatus(head.run, 'passed').filter(isGoal) : [];
  const helped = goals.filter((test) => failing.has(identity(test)) || failing.has(identity({ ...test, name: '' })));
  return [
    ...findingsOn(context, broken, complaint),
    ...findingsOn(context, without(helped, broken), passesOnlyWithNewHelpers(old.run, job.tasks)),
  ];
}

/** `verify.incomplete`, `verify.regressed` and `verify.opaque`, for a `run` on head with no failure of its own. */
export async function completeness(
  context: CheckContext,
  runs: Runs,
  job: Job,
  run: CommandRun,
  baseTests: BaseTests,
): Promise<{ observations: Observation[]; notes: string[] }> {
  const { change } = context;
  const head = { run, tree: change.head };
  const { old, notes } = await runBaseTests(context, runs, job, run, baseTests);
  if (!baseTests.pinsSteer && !(await baseCanMatter(context, head, old))) return { observations: [], notes };

  const onBase = await runs.onBase(job);
  const base = { run: onBase.run, tree: change.fork };
  // Where the base cannot say what the command runs, its tests on the new code can.
  const witness = old && namedTests(base.run).length === 0 ? old : base;
  const missing = await lostOnHead(witness, head);
  missing.push(...without(await idleInNewlyLoaded(context, base.run, head), missing));
  const silent = namedTests(run).length === 0;
  const unstarted = silent ? base.run.runners.filter((runner) => !run.runners.includes(runner)) : [];
  const stops = [
    ...newStops(run, base.run),
    ...unstarted.map((runner) => `${runner} gave no results, and on the base it does.`),
  ];
  const incomplete = findingsOn(context, missing, notRun(run, job.tasks));
  const hasPermits = context.contracts.some(({ contract }) => contract.mayChange.length > 0);
  // A finding about a file may be excused by `may_change`, and an early stop may not.
  const needsOwnFinding = incomplete.length === 0 || hasPermits;
  if (needsOwnFinding && run.withoutResults?.length) incomplete.push(verifyUnwatched(run, job.tasks));
  else if (needsOwnFinding && stops.length > 0) incomplete.push(verifyStopped(run, job.tasks, stops));
  for (const { runner, cause } of run.withoutResults?.length ? [] : (base.run.withoutResults ?? [])) {
    notes.push(`On the base, ${runner} gave no results to compare with, because ${cause}.`);
  }
  for (const { message } of base.run.unreadReports ?? [])
    notes.push(`Not all of the base's tests could be compared: ${message}`);
  if (onBase.setupFailed || base.run.timedOut) {
    const fate = onBase.setupFailed ? 'failed' : 'timed out';
    notes.push(`On the base, \`${base.run.command}\` ${fate}, so not all of its tests could be compared.`);
  }
  return {
    observations: [
      ...incomplete,
      ...(old ? await underBaseTests(context, job, [base, old, head], missing, baseTests.foreseen) : []),
      ...(silent && incomplete.length === 0 ? [verifyOpaque(run, job.report)] : []),
    ],
    notes,
  };
}
