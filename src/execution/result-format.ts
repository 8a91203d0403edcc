// How runners differ in what they report.
import type { Results, RunnerId, RunnerWithoutResults, TestResult } from '../model/run.ts';
import type { BinaryLog } from './binary-log.ts';

/** What is special about one runner's results. Most runners need none of it. */
export interface ResultFormat {
  /** The runner reports a skipped suite as one result, and leaves out the tests in it. */
  readonly omitsTestsOfSkippedSuite?: boolean;
  /** The file of a result is only a guess. A test then counts as run if any file has a result with its title. */
  readonly guessesFiles?: boolean;
  /** The file of a result is the one with the call that made the test, which may be a helper. */
  readonly namesFileOfCall?: boolean;
  /** The name of a result may end in parameters, in brackets. */
  readonly appendsParameters?: boolean;
  /** The runner may start itself again in a child process and only wait, so the parent's run has no end. */
  readonly restartsItself?: boolean;
  /** For the name of one row of a parametrized test, returns the title in the source. Otherwise returns undefined. */
  readonly titleOfRow?: (name: string) => string | undefined;
  /** Matches the JUnit XML files that the runner writes by default. They are read when `report` names no files. */
  readonly junitFiles?: RegExp;
  /** What stands between a test and its subtest in JUnit XML, such as `/`. */
  readonly junitTitleSeparator?: string;
  /** The endings of source files that are named after their class, so that a `classname` leads to the file. */
  readonly classFileExtensions?: readonly string[];
  /** Matches the `type` of an `error` element that the runner writes for a test which it lets pass. */
  readonly harmlessErrorType?: RegExp;
}

/** A start of a runner that its shim has recorded. */
export interface Launch {
  readonly runner: RunnerId;
  readonly version?: string;
  readonly pid: unknown;
}

/** What a finished command shows about one runner. */
export interface RunEvidence {
  readonly launches: readonly Launch[];
  /** For each log of one of the runner's test binaries, the process id of its launch. It is empty if unknown. */
  readonly loggedLaunches: readonly string[];
  /** Whether a probe or shim has recorded a run of any runner. */
  readonly hasRecordedRuns: boolean;
  /** Whether a test binary of any runner has left a log. */
  readonly hasBinaryLogs: boolean;
  /** The end of what the command printed. */
  readonly output: string;
}

/** The reports that a probe has had its runner write. */
export interface RunnerReports {
  /** Their full paths. */
  readonly paths: readonly string[];
  /** The root of the checkout. */
  readonly root: string;
  /** The paths of the judged tree. */
  readonly files: readonly string[];
}

/** Reads the results that a runner's probe cannot write as records. */
export interface ResultReader {
  /** Reads what one test binary printed. The probe must start it through `binaryWrapper`. */
  readLog?(log: BinaryLog): Results;
  /** Matches the whole line of such a log that says that a test has failed. It needs the flag `m`. */
  readonly failedLine?: RegExp;
  /** Reads the results that only the command's output holds. The output may come from any program. */
  readOutput?(output: string): Results;
  /** Reads the runner's own reports. They lie in the results folder, in a folder that is named by the runner's id. */
  readonly reports?: { readonly files: RegExp; read(reports: RunnerReports): Promise<Results[]> };
  /** Finds the runs that went past the probe, so that their results are lost. */
  findRunsWithoutResults?(evidence: RunEvidence): RunnerWithoutResults[];
}

type FormattedRunner = { readonly id: RunnerId; readonly resultFormat?: ResultFormat };

export function formatOf(id: RunnerId, runners: readonly FormattedRunner[]): ResultFormat {
  return runners.find((runner) => runner.id === id && runner.resultFormat)?.resultFormat ?? {};
}

export function allFormats(runners: readonly FormattedRunner[]): ResultFormat[] {
  return runners.flatMap((runner) => runner.resultFormat ?? []);
}

/** The name that a JUnit report gives to a test which a probe has recorded. */
export function nameInJUnit(test: TestResult, runners: readonly FormattedRunner[]): string {
  const separator = formatOf(test.runner, runners).junitTitleSeparator;
  return separator ? test.name.replaceAll(' > ', separator) : test.name;
}
