// Whether a command that passed ran the tests that it should have, and whether the base's tests still pass.

import type { ActiveContract, Task } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import type { CommandRun, TestResult, TestStatus } from '../model/run.ts';
import { failuresOf, namedTests, succeeded } from '../model/run.ts';
import { mayChange, mayUpdate } from './may-change.ts';
import { identity, newStops, without } from './runs.ts';
import type { FindingMaker } from './verify.ts';
import {
  findingsFor,
  notRun,
  passesOnlyWithNewHelpers,
  regressed,
  verifyOpaque,
  verifyStopped,
  verifyUnwatched,
} from './verify.ts';

/** The run of the base's tests on the new code. */
interface BaseTestsRun {
  readonly run: CommandRun;
  /** The tests that pass on the base, and not in this run. */
  readonly noLongerPassing: readonly TestResult[];
  readonly pinnedFiles: ReadonlySet<string>;
  /** The tasks' scopes name every file that was put back for this run, so the work may well depend on them. */
  readonly isNamedInScope: boolean;
}

export interface CompletenessFacts {
  readonly contracts: readonly ActiveContract[];
  /** The tasks whose command this is. */
  readonly tasks: readonly Task[];
  readonly reportPatterns: readonly string[];
  readonly head: CommandRun;
  readonly base: CommandRun;
  readonly setupFailedOnBase: boolean;
  /** The tests that should have run on head, and did not. */
  readonly missing: readonly TestResult[];
  /** Absent if the change leaves the tests and the runner's settings as they are. */
  readonly withBaseTests?: BaseTestsRun;
}

export function testsWithStatus(run: CommandRun, ...statuses: TestStatus[]): TestResult[] {
  return namedTests(run).filter(({ status }) => statuses.includes(status));
}

/** Tests that a contract's `may_change` or `may_update` covers get findings of their own, so that those can be excused. */
export function findingsOnTests(
  contracts: readonly ActiveContract[],
  tests: readonly TestResult[],
  makeFinding: FindingMaker,
): Observation[] {
  const permits = contracts.flatMap(({ contract }) => [mayChange(contract), mayUpdate(contract)]);
  return findingsFor(tests, makeFinding, ({ file, name }) =>
    permits.some((covers) => file && covers(file, name || undefined)),
  );
}

function incompleteRun({ contracts, tasks, head, base, missing }: CompletenessFacts): Observation[] {
  const found = findingsOnTests(contracts, missing, notRun(head, tasks));
  // A finding about a file may be excused by `may_change`, and an early stop may not.
  const mayBeExcused = contracts.some(({ contract }) => contract.mayChange.length > 0);
  if (found.length > 0 && !mayBeExcused) return found;
  if (head.withoutResults?.length) return [...found, verifyUnwatched(head, tasks)];

  const unstarted = namedTests(head).length === 0 ? base.runners.filter((one) => !head.runners.includes(one)) : [];
  const stops = [
    ...newStops(head, base),
    ...unstarted.map((runner) => `${runner} gave no results, and on the base it does.`),
  ];
  return stops.length > 0 ? [...found, verifyStopped(head, tasks, stops)] : found;
}

/** Returns a function that tells whether a test, or its whole file, fails in `run`. */
function failsIn(run: CommandRun): (test: TestResult) => boolean {
  const failing = new Set(failuresOf(run).map(identity));
  return (test) => failing.has(identity(test)) || failing.has(identity({ ...test, name: '' }));
}

/** A red test must be turned green by the code, and not by an edit of the test, its data, a helper or a hook. */
function passingOnlyWithNewFiles(
  { tasks, head, base, missing }: CompletenessFacts,
  withBaseTests: BaseTestsRun,
): TestResult[] {
  if (tasks.length > 0 && withBaseTests.isNamedInScope) return [];
  const [failsOnBase, stillFails] = [failsIn(base), failsIn(withBaseTests.run)];
  const isPinned = (test: TestResult): boolean => tasks.length > 0 && withBaseTests.pinnedFiles.has(test.file ?? '');
  const passing = testsWithStatus(head, 'passed').filter(
    (test) => (isPinned(test) || failsOnBase(test)) && stillFails(test),
  );
  // The red test may also have got another title, as a row does whose name holds its values.
  const red = testsWithStatus(withBaseTests.run, 'failed').filter(failsOnBase);
  return [...passing, ...without(without(red, head.tests), missing)];
}

function regressions(facts: CompletenessFacts, withBaseTests: BaseTestsRun): Observation[] {
  const { contracts, tasks, base, missing } = facts;
  const { run, noLongerPassing } = withBaseTests;
  const failing = new Set(failuresOf(run).map(identity));
  const reportedAsMissing = new Set(missing.map(identity).filter((id) => !failing.has(id)));
  // Plain scripts are tests too, though they have no names.
  const scripts = base.tests.filter((test) => !test.name && test.status === 'passed' && failing.has(identity(test)));
  const broken = [...noLongerPassing, ...scripts].filter((test) => !reportedAsMissing.has(identity(test)));

  const hasOnlyExitCode = broken.length === 0 && namedTests(base).length === 0;
  if (hasOnlyExitCode && succeeded(base) && !succeeded(run)) return [regressed(run, tasks)([])];
  const helped = without(passingOnlyWithNewFiles(facts, withBaseTests), broken);
  return [
    ...findingsOnTests(contracts, broken, regressed(run, tasks)),
    ...findingsOnTests(contracts, helped, passesOnlyWithNewHelpers(run, tasks)),
  ];
}

export function completenessObservations(facts: CompletenessFacts): Observation[] {
  const { head, withBaseTests, reportPatterns } = facts;
  const incomplete = incompleteRun(facts);
  const isOpaque = namedTests(head).length === 0 && incomplete.length === 0;
  return [
    ...incomplete,
    ...(withBaseTests ? regressions(facts, withBaseTests) : []),
    ...(isOpaque ? [verifyOpaque(head, reportPatterns)] : []),
  ];
}

/** What kept the run on the base from showing all of its tests. */
export function notesOnBaseRun({ head, base, setupFailedOnBase }: CompletenessFacts): string[] {
  const notes: string[] = [];
  if (!head.withoutResults?.length) {
    for (const { runner, cause } of base.withoutResults ?? []) {
      notes.push(`On the base, ${runner} gave no results to compare with, because ${cause}.`);
    }
  }
  for (const { message } of base.unreadReports ?? []) {
    notes.push(`Not all of the base's tests could be compared: ${message}`);
  }
  if (setupFailedOnBase || base.timedOut) {
    const ending = setupFailedOnBase ? 'failed' : 'timed out';
    notes.push(`On the base, \`${base.command}\` ${ending}, so not all of its tests could be compared.`);
  }
  return notes;
}
