export type RunnerId = 'node:test' | 'jest' | 'vitest' | 'mocha' | 'pytest' | 'unittest' | 'go' | 'cargo' | 'junit';
export type TestStatus = 'passed' | 'failed' | 'skipped';

/** One test, as its runner reported it. Several may share a file and a name. */
export interface TestResult {
  readonly runner: RunnerId;
  /** From the repository's root, where the runner gives it away. */
  readonly file?: string;
  readonly line?: number;
  /** Its suites and its title, joined by " > ". Empty for a result about a whole file, such as an error on loading it. */
  readonly name: string;
  /** A todo and an expected failure count as skipped. */
  readonly status: TestStatus;
  /** Why it failed. */
  readonly message?: string;
  /** It passed, but only after the runner had tried it again. `message` is then that of a failed attempt. */
  readonly retried?: boolean;
  /** The condition of the mark that skipped it, as code in its file; empty for a mark that has none. */
  readonly guard?: string;
  /** The line of its file on which it skipped itself. */
  readonly skippedAt?: number;
}

/** A test that the command's own filter, such as `-k`, left out. Without a title, any test of the file may be one. */
export interface Filtered {
  readonly file: string;
  readonly title?: string;
}

/** A supported runner that started, and whose results the gate did not get, or not all of them. */
export interface Unwatched {
  readonly runner: RunnerId;
  readonly version?: string;
  /** Completes the sentence "The gate has no results, because…". */
  readonly cause: string;
}

/** What the test runners in a command were seen to do. */
export interface Results {
  readonly tests: readonly TestResult[];
  /** The runners that started, whether or not they reported a test. */
  readonly runners: readonly RunnerId[];
  /** A sentence for each runner that stopped before it was through, and for each report that cannot be read. */
  readonly unfinished: readonly string[];
  readonly filtered?: readonly Filtered[];
  /** Empty if the run has tests from a JUnit report, which stands in for the probes. */
  readonly unwatched?: readonly Unwatched[];
  /** How a probe failed in a process that is no runner. */
  readonly probeFaults?: readonly string[];
  /** The JUnit reports that could not be read. Each message names the file and the cause. */
  readonly unreadReports?: readonly { readonly message: string; readonly isTooLarge?: boolean }[];
}

/** One run of a user's command. */
export interface CommandRun extends Results {
  readonly command: string;
  /** Null when it was killed. */
  readonly exitCode: number | null;
  readonly timedOut: boolean;
  readonly durationMs: number;
  /** The end of both streams. */
  readonly output: string;
}

/** The results that are about one test each. */
export function namedTests({ tests }: Pick<Results, 'tests'>): TestResult[] {
  return tests.filter(({ name }) => name !== '');
}

export function failuresOf({ tests }: Pick<Results, 'tests'>): TestResult[] {
  return tests.filter(({ status }) => status === 'failed');
}

/** A script can swallow its runner's exit code, so a failed test counts too. */
export function succeeded(run: CommandRun): boolean {
  return run.exitCode === 0 && !run.timedOut && failuresOf(run).length === 0;
}

/** Nothing where the runner gave no per-test results. */
export function tally(results: Pick<Results, 'tests'>): Record<TestStatus, number> | undefined {
  const tests = namedTests(results);
  if (tests.length === 0) return undefined;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of tests) counts[status]++;
  return counts;
}

/** A test's own title. A row of a pytest table goes by its function's name. */
export function titleOf(name: string): string {
  return (
    name
      .replace(/(?<=(?:^| > )test\w*)\[.*\]$/s, '')
      .split(' > ')
      .at(-1) ?? ''
  );
}
