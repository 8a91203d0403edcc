// Some runners try a failed test again, and list each attempt as a test of its own.

import { groupBy } from '../model/collections.ts';
import type { Results, TestResult } from '../model/run.ts';
import { nameInJUnit } from './result-format.ts';
import type { ExecutionTools } from './tools.ts';

/** The one result that `attempts` come to, if the test failed at first and only passed from then on. */
function passedOnRetry(attempts: readonly TestResult[]): TestResult | undefined {
  const firstPass = attempts.findIndex(({ status }) => status !== 'failed');
  const [first] = attempts;
  if (!first || firstPass < 1) return undefined;
  // A parent test runs again with each of its subtests, so there may be several passes.
  if (attempts.slice(firstPass).some(({ status }) => status !== 'passed')) return undefined;
  return { ...first, status: 'passed', retried: true };
}

/**
 * Puts one passed result in place of the attempts of each test that passed on a retry. Only for a command that exited
 * with 0: the exit code is what tells a retry from two tests that share a name.
 */
export function mergeAttempts(tests: readonly TestResult[]): TestResult[] {
  const groups = groupBy(tests, ({ runner, file, line, name }) => JSON.stringify([runner, file, line, name]));
  return [...groups.values()].flatMap((attempts) => passedOnRetry(attempts) ?? attempts);
}

/** A probe sees each attempt too, as under gotestsum. The JUnit `reports` of the same run say which tests were retried. */
export function mergeWatchedAttempts(tools: ExecutionTools, results: Results, reports: readonly Results[]): Results {
  const retried = reports.flatMap(({ tests }) => tests).filter((test) => test.retried);
  if (retried.length === 0) return results;
  const titles = new Set(retried.map(({ name }) => name.split(' > ').at(-1)));
  const wasRetried = (test: TestResult): boolean => test.runner !== 'junit' && titles.has(nameInJUnit(test, tools));
  // Each attempt is a process of its own, and their results come in no particular order.
  const attempts = results.tests.filter(wasRetried);
  const failuresFirst = [
    ...attempts.filter(({ status }) => status === 'failed'),
    ...attempts.filter(({ status }) => status !== 'failed'),
  ];
  return { ...results, tests: [...results.tests.filter((test) => !wasRetried(test)), ...mergeAttempts(failuresFirst)] };
}
