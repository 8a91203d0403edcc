// Whether a suite can tell finished work from unfinished.
import { listSome } from '../model/text.ts';
import type { HiddenTest, SuiteContents } from './contents.ts';
import { type HiddenTestOutcome, isComplete, isGreen, resultsIn, type SuiteResults } from './results.ts';

export interface SuiteProblem {
  /** Goes on from the suite's name, and quotes nothing of it. */
  readonly message: string;
  readonly remedy: string;
}

export type ExpectedResult = 'red' | 'green';

const LOOK = '`--reveal` shows the titles and the output.';

function numbers(tests: readonly HiddenTest[]): string {
  return tests.length === 0
    ? ''
    : ` (${tests.length > 1 ? 'tests' : 'test'} ${listSome(tests.map(({ number }) => `${number}`))})`;
}

function having({ outcomes }: SuiteResults, status: HiddenTestOutcome['status']): HiddenTest[] {
  return outcomes.filter((outcome) => outcome.status === status).map(({ test }) => test);
}

function skipping(tests: readonly HiddenTest[]): SuiteProblem {
  return {
    message: `skips a test, or expects it to fail${numbers(tests)}.`,
    remedy: 'Every hidden test must run and pass. Remove the mark or the test, with `agent-gate vault edit`.',
  };
}

/** What the source alone shows. */
export function problemInSource({ tests, entries }: SuiteContents): SuiteProblem | undefined {
  const skipped = tests.filter((test) => test.skipped);
  if (skipped.length > 0) return skipping(skipped);
  return entries.length > 0 ? undefined : { message: 'is empty: it has no test file.', remedy: 'Add one.' };
}

/** Why tests are missing from a run, where the suite's files are the cause. */
export function problemInEncoding({ hasUtf16 }: SuiteContents, suiteResults: SuiteResults): SuiteProblem | undefined {
  if (!hasUtf16 || isComplete(suiteResults)) return undefined;
  return {
    message: 'did not load, and has a test file that is saved as UTF-16.',
    remedy: 'Its author saves that file as UTF-8, with `agent-gate vault edit`.',
  };
}

/** What the usual runtimes say of a connection that could not be made. */
const NO_CONNECTION =
  /ECONNREFUSED|ENETUNREACH|EAI_AGAIN|getaddrinfo|connection refused|network is unreachable|could not connect|can't connect to|name resolution|fetch failed/i;

/** A suite that cannot reach its service is red before the work, and would be red after it too. */
export function problemInConnection(output: string, isNetworkClosed: boolean): SuiteProblem | undefined {
  if (!NO_CONNECTION.test(output)) return undefined;
  const ownServer = `If the task is to write that server, validate with \`--solved\` on a solution. ${LOOK}`;
  return {
    message: `is red because it cannot connect to a service${isNetworkClosed ? ', and the sandbox closes the network' : ''}.`,
    remedy: isNetworkClosed
      ? `Have the suite start the service, or give its task \`blind: { network: true }\`. ${ownServer}`
      : `Start the service. ${ownServer}`,
  };
}

function incompleteRunProblem(suiteResults: SuiteResults): SuiteProblem {
  if (suiteResults.outcomes.length === 0 && resultsIn(suiteResults).length === 0) {
    return { message: 'is empty, or does not load: no test in it ran.', remedy: `Give it a test. ${LOOK}` };
  }
  const absent = having(suiteResults, 'absent');
  return {
    message: absent.length > 0 ? `has tests that did not run${numbers(absent)}.` : 'did not run to its end.',
    remedy: `If it imports what the task is to write, list that under \`public_api\`. If it needs another command, give that with \`vault add --command\`. ${LOOK}`,
  };
}

/** `awaited` says that it could not load only for want of what the task promises. */
export function problemInRun(
  suiteResults: SuiteResults,
  wanted: ExpectedResult,
  lacksPlannedApi: boolean,
  when: string,
): SuiteProblem | undefined {
  if ([...resultsIn(suiteResults), ...suiteResults.others].some(({ status }) => status === 'skipped'))
    return skipping(having(suiteResults, 'skipped'));
  if (!isComplete(suiteResults) && !lacksPlannedApi) return incompleteRunProblem(suiteResults);
  if (isGreen(suiteResults) === (wanted === 'green')) return undefined;
  if (wanted === 'green') {
    return {
      message: `is red ${when}, and must be green${numbers(having(suiteResults, 'failed'))}.`,
      remedy: `Mend it. ${LOOK}`,
    };
  }
  return {
    message: `is already green ${when}, so it would prove nothing.`,
    remedy: 'Test what the task is to change. A suite that guards what works today takes `baseline: green`.',
  };
}

export function problemBetweenRuns(first: SuiteResults, later: SuiteResults): SuiteProblem | undefined {
  const statusesOf = (results: HiddenTestOutcome['results']): string =>
    results
      .map(({ status }) => status)
      .sort()
      .join();
  const differing = first.outcomes.filter(
    ({ results }, at) => statusesOf(results) !== statusesOf(later.outcomes[at]?.results ?? []),
  );
  if (differing.length === 0 && statusesOf(first.others) === statusesOf(later.others)) return undefined;
  return {
    message: `is flaky: runs on the same code differ${numbers(differing.map(({ test }) => test))}.`,
    remedy: 'Take chance, the clock and leftover state out of it.',
  };
}
