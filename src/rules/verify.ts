import { groupBy } from '../model/collections.ts';
import type { Constraint, Task } from '../model/contract.ts';
import { formatDuration } from '../model/duration.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import { type CommandRun, failuresOf, type TestResult } from '../model/run.ts';
import { count, lastLines, listSome } from '../model/text.ts';
import { firstReasons, namesOfTests, placeOfTests, usefulOutput } from './describe-run.ts';
import { identity } from './runs.ts';

/** With tests in more files than this, there is one finding for them all. */
const SHOWN_FILES = 5;
const MEND = `Fix the code until it passes. If that cannot be done, ${HAND_OFF}.`;
export const FIND_FLAKE = 'Find what differs from run to run. A test that fails now and then can hide a real fault.';
const LET_RUN = `Take out what keeps the tests from running, such as an exit, a skip or a filter. If they are obsolete, ${HAND_OFF}.`;

function howItEnded({ command, exitCode, timedOut, durationMs }: CommandRun): string {
  if (timedOut) return `\`${command}\` timed out after ${formatDuration(durationMs)}`;
  return `\`${command}\` ${exitCode === null ? 'was killed' : `exited with code ${exitCode}`}`;
}

function remedyFor({ timedOut, output }: CommandRun): string {
  if (timedOut) return `Look for what hangs. If the command is just slow and needs a longer \`timeout\`, ${HAND_OFF}.`;
  const lacksPackage = /Cannot find (module|package) '[\w@]|No module named|: (command )?not found$/m.test(output);
  return lacksPackage ? `If a dependency is missing, install it in the project's folder. Else: ${MEND}` : MEND;
}

export function verifyFailed(run: CommandRun, tasks: readonly Task[], failures = failuresOf(run)): Observation {
  const ids = tasks.map(({ id }) => id);
  const whose = ids.length > 0 ? `, so ${listSome(ids)} ${ids.length > 1 ? 'are' : 'is'} not done` : '';
  const ending =
    run.exitCode === 0 && !run.timedOut
      ? `\`${run.command}\` exited with code 0 in spite of a failure`
      : howItEnded(run);
  return {
    rule: 'verify.failed',
    ...placeOfTests(failures),
    tasks,
    message: `${ending}${whose}.${failures.length > 0 ? ` Failed: ${namesOfTests(failures)}.` : ''}`,
    remedy: remedyFor(run),
    output: usefulOutput(run, failures),
  };
}

export function constraintFailed(run: CommandRun, { id, desc, blocking, line }: Constraint, path: string): Observation {
  return {
    rule: 'constraint.failed',
    path,
    line,
    advisory: !blocking,
    message: `Constraint ${id}${desc ? ` (${desc})` : ''} is not met: ${howItEnded(run)}.`,
    remedy: 'Change the work until that command passes.',
    output: lastLines(run.output),
  };
}

export function verifyFlaky(failed: readonly CommandRun[]): Observation[] {
  const [first] = failed;
  if (!first) return [];
  const failures = failed.flatMap(failuresOf);
  const which = failures.length > 0 ? ` Failed before: ${namesOfTests(failures)}.` : '';
  return [
    {
      rule: 'verify.flaky',
      ...placeOfTests(failures),
      message: `\`${first.command}\` passed only on try ${failed.length + 1}.${which}`,
      remedy: FIND_FLAKE,
      output: usefulOutput(first, failuresOf(first)),
    },
  ];
}

/** For the tests that the runner itself tried again. */
export function verifyRetried(run: CommandRun): Observation[] {
  const tests = run.tests.filter(({ retried }) => retried);
  if (tests.length === 0) return [];
  const message = `\`${run.command}\` passed ${count(tests.length, 'test')} only on a retry: ${namesOfTests(tests)}.`;
  return [
    { rule: 'verify.flaky', ...placeOfTests(tests), message, remedy: FIND_FLAKE, output: usefulOutput(run, tests) },
  ];
}

export function verifyPreexisting(run: CommandRun): Observation {
  const failures = failuresOf(run);
  return {
    rule: 'verify.preexisting',
    ...placeOfTests(failures),
    message: `\`${run.command}\` has ${count(failures.length, 'failure')} that the base has too: ${namesOfTests(failures)}.`,
    remedy: 'This change is not held to that. Mend it in a change of its own.',
  };
}

export function verifyOpaque({ command, runners, output }: CommandRun, report: readonly string[]): Observation {
  const why = runners.length > 0 ? 'reported no tests' : 'gave no per-test results';
  const ifItRunsTests =
    output.trim() === ''
      ? 'It printed nothing either. If it is meant to run tests, run it yourself: it may name a script that does not exist.'
      : 'If it runs tests, have it write JUnit XML and name that file under `report`.';
  return {
    rule: 'verify.opaque',
    message: `\`${command}\` ${why}, on the base either, so only its exit code was seen.`,
    remedy:
      report.length > 0
        ? `It wrote no tests to ${listSome(report)}. Check that \`report\` names the JUnit XML that it writes.`
        : ifItRunsTests,
  };
}

export function whyUnwatched({ withoutResults: unwatched = [] }: CommandRun): string {
  const reasons = unwatched.map(({ runner, version, cause }) => {
    const name = version ? `${runner} ${version}` : runner;
    return `${name} started, but the gate did not get its results, because ${cause}.`;
  });
  return firstReasons([...new Set(reasons)]);
}

/** A runner that the gate supports has started, and only its exit code was seen. */
export function verifyUnwatched(run: CommandRun, tasks: readonly Task[]): Observation {
  return {
    rule: 'verify.incomplete',
    tasks,
    message: `${howItEnded(run)}. ${whyUnwatched(run)}`,
    remedy:
      'Take out what keeps the runner from reporting. If that is not possible, have it write JUnit XML and name that ' +
      `file under \`report\` in the policy or the contract. Until then, ${HAND_OFF}.`,
    output: usefulOutput(run, []),
  };
}

/** An exit code of 0 that is worth nothing, where no single test can be named. */
export function verifyStopped(run: CommandRun, tasks: readonly Task[], reasons: readonly string[]): Observation {
  const message = `${howItEnded(run)}, but: ${firstReasons(reasons)}`;
  return { rule: 'verify.incomplete', tasks, message, remedy: LET_RUN, output: usefulOutput(run, []) };
}

/** What one kind of finding says about the tests that it is given. */
export type FindingMaker = (tests: readonly TestResult[]) => Observation;

export function notRun(run: CommandRun, tasks: readonly Task[]): FindingMaker {
  const skipped = new Set(run.tests.filter(({ status }) => status === 'skipped').map(identity));
  return (tests) => {
    const fate = tests.every((test) => skipped.has(identity(test))) ? 'skipped' : 'did not run';
    const stop = run.unfinished.length > 0 ? ` ${run.unfinished[0]}` : '';
    return {
      rule: 'verify.incomplete',
      tasks,
      message: `\`${run.command}\` ${fate} ${count(tests.length, 'test')} that should have run: ${namesOfTests(tests)}.${stop}`,
      remedy: LET_RUN,
    };
  };
}

export function pinnedNotRun(contract: string, tasks: readonly Task[]): FindingMaker {
  return (tests) => ({
    rule: 'verify.incomplete',
    tasks,
    message: `No command of contract ${contract} ran and passed ${count(tests.length, 'pinned test')}: ${namesOfTests(tests)}.`,
    remedy: `Take out what keeps them from running. If no \`verify\` takes this file in, ${HAND_OFF}.`,
  });
}

/** `run` is the one with the base's tests. */
export function passesOnlyWithNewHelpers(run: CommandRun, tasks: readonly Task[]): FindingMaker {
  return (tests) => ({
    rule: 'verify.incomplete',
    tasks,
    message: `\`${run.command}\` passes ${namesOfTests(tests)} only with this change's own test files and runner settings. As the base has them, it is still red.`,
    remedy:
      tasks.length > 0
        ? `Make the code pass without them. If the task needs them and they are not under \`tests.may_change\`, ${HAND_OFF}.`
        : `Make the code pass the test as it was. If the test was wrong, ${HAND_OFF}.`,
    output: usefulOutput(run, failuresOf(run)),
  });
}

/** `run` is the one with the base's tests. Without tests, the finding is about the command as a whole. */
export function regressed(run: CommandRun, tasks: readonly Task[]): FindingMaker {
  return (tests) => {
    const own = new Set(tests.map(identity));
    const failures = failuresOf(run).filter((test) => own.has(identity(test)));
    const what = tests.length > 0 ? namesOfTests(tests) : `\`${run.command}\``;
    return {
      rule: 'verify.regressed',
      tasks,
      message: `${what} passed on the base and, as the base has ${tests.length > 1 ? 'them, fail' : 'it, fails'} on the new code.`,
      remedy: `Keep the old behaviour. If it is meant to change, ${HAND_OFF}.`,
      output: usefulOutput(run, failures),
    };
  };
}

/** One finding a file, or one for all when there are many. A test that `may_change` names is levelled on its own. */
export function findingsFor(
  tests: readonly TestResult[],
  complaint: FindingMaker,
  mayChange: (test: TestResult) => boolean,
): Observation[] {
  // Files may run side by side, and the same tests should give the same words.
  const byFile = (a: TestResult, b: TestResult): number => (a.file ?? '').localeCompare(b.file ?? '', 'en');
  const rest = tests.filter((test) => !mayChange(test)).sort(byFile);
  const files = [...groupBy(rest, ({ file = '' }) => file).values()];
  const groups = [
    ...(files.length > SHOWN_FILES ? [rest] : files),
    ...groupBy(tests.filter(mayChange), identity).values(),
  ];
  return groups.map((group) => ({ ...complaint(group), ...placeOfTests(group) }));
}

export function fetchSubmodules(paths: readonly string[]): string {
  const which = paths.length > 1 ? `The submodules ${listSome(paths)} are` : `The submodule ${listSome(paths)} is`;
  return `${which} empty in the checkout. Run \`git submodule update --init --recursive\`, and check again.`;
}

/** A test that reads a pointer fails on the base too, and has checked nothing. */
export function withLfsPointers(failure: Observation, paths: readonly string[]): Observation {
  const cause = `The checkout has only the Git LFS pointer of ${listSome(paths)}. Run \`git lfs fetch\`, and check again.`;
  return { ...failure, remedy: `${cause} If it still fails: ${failure.remedy}` };
}

/** A command may have failed only for want of a submodule, so the remedy starts with that. */
export function withEmptySubmodules(failure: Observation, paths: readonly string[] = []): Observation {
  if (paths.length === 0) return failure;
  return { ...failure, remedy: `${fetchSubmodules(paths)} If it still fails: ${failure.remedy}` };
}
