// Holds what a run reported against the tests that the hidden files declare.

import { formatOf } from '../execution/result-format.ts';
import { testSourceOf, withoutEnding } from '../execution/test-source.ts';
import type { ExecutionTools } from '../execution/tools.ts';
import { type CommandRun, namedTests, type TestResult, type TestStatus } from '../model/run.ts';
import type { HiddenTest, SuiteContents } from './contents.ts';

export interface HiddenTestOutcome {
  readonly test: HiddenTest;
  /** The worst of its results: a parameterised test has many. */
  readonly status: TestStatus | 'absent';
  readonly results: readonly TestResult[];
}

export interface SuiteResults {
  readonly outcomes: readonly HiddenTestOutcome[];
  /** Results from hidden files that are no declared test's: generated tests, failed hooks, errors on loading. */
  readonly others: readonly TestResult[];
  /** The runners came to their end. */
  readonly finished: boolean;
}

const PARAMETERS = / ?[[({].*$/s;

/** Without the parameters that some runners append. */
function plainName(tools: ExecutionTools, { name, runner }: TestResult): string {
  return runner === 'junit' || formatOf(runner, tools).appendsParameters ? name.replace(PARAMETERS, '') : name;
}

/** Whether `name` holds these pieces in this order, with anything between them. */
function fits(name: string, pieces: readonly string[]): boolean {
  let at = 0;
  return pieces.every((piece) => {
    at = name.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
    return true;
  });
}

/** How well a result's name answers to a test; 0 if it does not. */
function matchScore(tools: ExecutionTools, test: HiddenTest, result: TestResult, isFromHiddenFile: boolean): number {
  const name = plainName(tools, result);
  const full = test.titles.join(' > ');
  if (name === full) return 5;
  if (name.startsWith(`${full} > `) || name.endsWith(`.${full}`)) return 4;
  // The rest are guesses, good only for a result that is known to come from a hidden file.
  if (!isFromHiddenFile) return 0;
  if (` > ${name}`.endsWith(` > ${test.titles.at(-1)}`)) return 3;
  if (!test.pieces) return 0;
  // Between 1 and 2, and the higher the more of the title is fixed.
  return fits(result.name, test.pieces) ? 2 - 1 / (2 + test.pieces.join('').length) : 1;
}

function statusOf(results: readonly TestResult[]): HiddenTestOutcome['status'] {
  const worst = (['failed', 'skipped', 'passed'] as const).find((one) => results.some(({ status }) => status === one));
  return worst ?? 'absent';
}

/** The hidden file that a result is from, or the visible helper with which a hidden file has made the test. */
function hiddenFileOf(
  tools: ExecutionTools,
  { paths, imports }: SuiteContents,
  result: TestResult,
): string | undefined {
  const { file, runner } = result;
  if (file === undefined) return undefined;
  const source = paths.find((path) => path === file || testSourceOf(tools, path)?.isCompiledFrom?.(path, file));
  const isHelper = formatOf(runner, tools).namesFileOfCall && imports.includes(withoutEnding(file));
  return source ?? (isHelper ? file : undefined);
}

export function matchResults(tools: ExecutionTools, contents: SuiteContents, run: CommandRun): SuiteResults {
  const given = new Map(contents.tests.map((test): [HiddenTest, TestResult[]] => [test, []]));
  const entries = new Set(contents.entries);
  const others: TestResult[] = [];
  for (const result of run.tests) {
    const hiddenFile = hiddenFileOf(tools, contents, result);
    if (result.file !== undefined && hiddenFile === undefined) continue;
    let best: { score: number; results: TestResult[] } | undefined;
    for (const [test, results] of result.name === '' ? [] : given) {
      // Only a helper's tests can be reported under another file.
      if (hiddenFile !== undefined && hiddenFile !== test.path && entries.has(hiddenFile) && entries.has(test.path))
        continue;
      const alike = matchScore(tools, test, result, hiddenFile !== undefined);
      // A test that still lacks a result comes first among equals, so that two of one title need two results.
      const score = alike + (results.length === 0 ? 1e-9 : 0);
      if (alike > 0 && score > (best?.score ?? 0)) best = { score, results };
    }
    if (best) best.results.push(result);
    else if (hiddenFile !== undefined) others.push(result);
  }
  const outcomes = [...given].map(([test, own]): HiddenTestOutcome => {
    // Some runners report only the subtests of a test that has them.
    const inner = (): TestResult[] =>
      [...given]
        .flatMap(([other, results]) => (other.path === test.path ? results : []))
        .filter((result) => plainName(tools, result).startsWith(`${test.titles.join(' > ')} > `));
    const results = own.length > 0 ? own : inner();
    return { test, status: statusOf(results), results };
  });
  return { outcomes, others, finished: !run.timedOut && run.unfinished.length === 0 };
}

export function resultsIn({ outcomes, others }: SuiteResults): TestResult[] {
  return [...outcomes.flatMap(({ results }) => results), ...namedTests({ tests: others })];
}

/** Every hidden test was seen, whatever became of it. */
export function isComplete(suiteResults: SuiteResults): boolean {
  const { outcomes, finished } = suiteResults;
  return finished && resultsIn(suiteResults).length > 0 && outcomes.every(({ status }) => status !== 'absent');
}

export function isGreen(suiteResults: SuiteResults): boolean {
  return (
    isComplete(suiteResults) &&
    [...resultsIn(suiteResults), ...suiteResults.others].every(({ status }) => status === 'passed')
  );
}
