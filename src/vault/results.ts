// Holds what a run reported against the tests that the hidden files declare.
import { type CommandRun, namedTests, type TestResult, type TestStatus } from '../model/run.ts';
import type { Contents, HiddenTest } from './declared.ts';
import { SCRIPT } from './selectors.ts';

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

const SOURCE = /\.(?:[cm]?tsx?|jsx)$/;
const COMPILED = /\.[cm]?js$/;

/** A build may have turned test/a.test.ts into dist/test/a.test.js or out/a.test.js. */
function isFrom(path: string, file: string): boolean {
  if (path === file) return true;
  if (!SOURCE.test(path) || !COMPILED.test(file)) return false;
  return `/${file.replace(COMPILED, '')}`.endsWith(`/${path.replace(SOURCE, '').replace(/^[^/]*\//, '')}`);
}

/** Without the parameters that pytest and JUnit append. */
function plainName({ name, runner }: TestResult): string {
  return /^(pytest|unittest|junit)$/.test(runner) ? name.replace(/ ?[[({].*$/s, '') : name;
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
function likeness(test: HiddenTest, result: TestResult, placed: boolean): number {
  const name = plainName(result);
  const full = test.titles.join(' > ');
  if (name === full) return 5;
  if (name.startsWith(`${full} > `) || name.endsWith(`.${full}`)) return 4;
  // The rest are guesses, good only for a result that is known to come from a hidden file.
  if (!placed) return 0;
  if (` > ${name}`.endsWith(` > ${test.titles.at(-1)}`)) return 3;
  if (!test.pieces) return 0;
  return fits(result.name, test.pieces) ? 2 - 1 / (2 + test.pieces.join('').length) : 1;
}

function statusOf(results: readonly TestResult[]): HiddenTestOutcome['status'] {
  const worst = (['failed', 'skipped', 'passed'] as const).find((one) => results.some(({ status }) => status === one));
  return worst ?? 'absent';
}

/** The hidden file that a result is from. node:test names the file with the call, which may be a visible helper. */
function homeOf({ paths, imports }: Contents, { file, runner }: TestResult): string | undefined {
  if (file === undefined) return undefined;
  const borrowed = runner === 'node:test' && imports.includes(file.replace(SCRIPT, ''));
  return paths.find((path) => isFrom(path, file)) ?? (borrowed ? file : undefined);
}

export function matchResults(contents: Contents, run: CommandRun): SuiteResults {
  const given = new Map(contents.tests.map((test): [HiddenTest, TestResult[]] => [test, []]));
  const entries = new Set(contents.entries);
  const others: TestResult[] = [];
  for (const result of run.tests) {
    const home = homeOf(contents, result);
    if (result.file !== undefined && home === undefined) continue;
    let best: { score: number; results: TestResult[] } | undefined;
    for (const [test, results] of result.name === '' ? [] : given) {
      // Only a helper's tests can be reported under another file.
      if (home !== undefined && home !== test.path && entries.has(home) && entries.has(test.path)) continue;
      const alike = likeness(test, result, home !== undefined);
      // A test that still lacks a result comes first among equals, so that two of one title need two results.
      const score = alike + (results.length === 0 ? 1e-9 : 0);
      if (alike > 0 && score > (best?.score ?? 0)) best = { score, results };
    }
    if (best) best.results.push(result);
    else if (home !== undefined) others.push(result);
  }
  const outcomes = [...given].map(([test, own]): HiddenTestOutcome => {
    // Some runners report only the subtests of a test that has them.
    const inner = (): TestResult[] =>
      [...given]
        .flatMap(([other, results]) => (other.path === test.path ? results : []))
        .filter((result) => plainName(result).startsWith(`${test.titles.join(' > ')} > `));
    const results = own.length > 0 ? own : inner();
    return { test, status: statusOf(results), results };
  });
  return { outcomes, others, finished: !run.timedOut && run.unfinished.length === 0 };
}

export function resultsIn({ outcomes, others }: SuiteResults): TestResult[] {
  return [...outcomes.flatMap(({ results }) => results), ...namedTests({ tests: others })];
}

/** Every hidden test was seen, whatever became of it. */
export function isComplete(account: SuiteResults): boolean {
  const { outcomes, finished } = account;
  return finished && resultsIn(account).length > 0 && outcomes.every(({ status }) => status !== 'absent');
}

export function isGreen(account: SuiteResults): boolean {
  return isComplete(account) && [...resultsIn(account), ...account.others].every(({ status }) => status === 'passed');
}
