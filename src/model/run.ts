// The results of running a user's command.

/** The `id` of a runner in the registry, or `JUNIT`. */
export type RunnerId = string;
export type TestStatus = 'passed' | 'failed' | 'skipped';

/** Stands for the runner of a result that was read from JUnit XML, which any runner may have written. */
export const JUNIT: RunnerId = 'junit';

/** One test, as its runner reported it. Several may share a file and a name. */
export interface TestResult {
  readonly runner: RunnerId;
  /** Relative to the repository's root. Not every runner reports it. */
  readonly file?: string;
  readonly line?: number;
  /** Its suites and its title, joined by " > ". Empty for a result about a whole file, such as an error on loading it. */
  readonly name: string;
  /** For one row of a parametrized test, the title that the source gives to the whole test. Read it with `titleOf`. */
  readonly sourceTitle?: string;
  /** A todo and an expected failure count as skipped. */
  readonly status: TestStatus;
  /** Why it failed. */
  readonly message?: string;
  /** It passed, but only after the runner had tried it again. `message` is then that of a failed attempt. */
  readonly retried?: boolean;
  /** The code of the condition under which it is marked as skipped. It is empty for a mark without a condition. */
  readonly guard?: string;
  /** The line of its file on which it skipped itself. */
  readonly skippedAt?: number;
}

/** A test that the command's own filter, such as `-k`, left out. Without a title, it stands for any test of the file. */
export interface FilteredTest {
  readonly file: string;
  readonly title?: string;
}

/** A supported runner that started, and whose results the gate did not get, or not all of them. */
export interface RunnerWithoutResults {
  readonly runner: RunnerId;
  readonly version?: string;
  /** Completes the sentence "The gate has no results, because…". */
  readonly cause: string;
}

/** What the test runners in a command reported. */
export interface Results {
  readonly tests: readonly TestResult[];
  /** The runners that started, whether or not they reported a test. */
  readonly runners: readonly RunnerId[];
  /** A sentence for each runner that stopped before its last test, and for each report that cannot be read. */
  readonly unfinished: readonly string[];
  readonly filtered?: readonly FilteredTest[];
  /** Empty if the run has tests from a JUnit report, because that replaces the probes. */
  readonly withoutResults?: readonly RunnerWithoutResults[];
  /** The errors of probes in processes that are not runners. */
  readonly probeErrors?: readonly string[];
  /** The JUnit reports that could not be read. Each message names the file and the cause. */
  readonly unreadReports?: readonly { readonly message: string; readonly isTooLarge?: boolean }[];
}

/** One run of a user's command. */
export interface CommandRun extends Results {
  readonly command: string;
  /** Null when the command was killed. */
  readonly exitCode: number | null;
  readonly timedOut: boolean;
  readonly durationMs: number;
  /** The end of standard output and standard error together. */
  readonly output: string;
}

/** Leaves out the results that are about a whole file. */
export function namedTests({ tests }: Pick<Results, 'tests'>): TestResult[] {
  return tests.filter(({ name }) => name !== '');
}

export function failuresOf({ tests }: Pick<Results, 'tests'>): TestResult[] {
  return tests.filter(({ status }) => status === 'failed');
}

/** A script can hide its runner's exit code, so a failed test also makes the run fail. */
export function succeeded(run: CommandRun): boolean {
  return run.exitCode === 0 && !run.timedOut && failuresOf(run).length === 0;
}

/** Returns undefined if the runner gave no per-test results. */
export function countByStatus(results: Pick<Results, 'tests'>): Record<TestStatus, number> | undefined {
  const tests = namedTests(results);
  if (tests.length === 0) return undefined;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of tests) counts[status]++;
  return counts;
}

/** The title of a test as its source has it: without its suites, and without the row of a parametrized test. */
export function titleOf({ name, sourceTitle }: Pick<TestResult, 'name' | 'sourceTitle'>): string {
  return sourceTitle ?? name.split(' > ').at(-1) ?? '';
}
