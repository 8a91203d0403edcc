// Whether a suite can tell finished work from unfinished.
import { few } from '../model/text.ts';
import type { Contents, HiddenTest } from './declared.ts';
import { type HiddenTestOutcome, isComplete, isGreen, resultsIn, type SuiteResults } from './results.ts';

export interface Flaw {
  /** Goes on from the suite's name, and quotes nothing of it. */
  readonly message: string;
  readonly remedy: string;
}

export type Colour = 'red' | 'green';

const LOOK = '`--reveal` shows the titles and the output.';

function numbers(tests: readonly HiddenTest[]): string {
  return tests.length === 0
    ? ''
    : ` (${tests.length > 1 ? 'tests' : 'test'} ${few(tests.map(({ number }) => `${number}`))})`;
}

function having({ outcomes }: SuiteResults, status: HiddenTestOutcome['status']): HiddenTest[] {
  return outcomes.filter((outcome) => outcome.status === status).map(({ test }) => test);
}

function skipping(tests: readonly HiddenTest[]): Flaw {
  return {
    message: `skips a test, or expects it to fail${numbers(tests)}.`,
    remedy: 'Every hidden test must run and pass. Remove the mark or the test, with `agent-gate vault edit`.',
  };
}

/** What the source alone shows. */
export function flawInSource({ tests, entries }: Contents): Flaw | undefined {
  const skipped = tests.filter((test) => test.skipped);
  if (skipped.length > 0) return skipping(skipped);
  return entries.length > 0 ? undefined : { message: 'is empty: it has no test file.', remedy: 'Add one.' };
}

/** Why tests are missing from a run, where the suite's files are the cause. */
export function flawInEncoding({ hasUtf16 }: Contents, account: SuiteResults): Flaw | undefined {
  if (!hasUtf16 || isComplete(account)) return undefined;
  return {
    message: 'did not load, and has a test file that is saved as UTF-16.',
    remedy: 'Its author saves that file as UTF-8, with `agent-gate vault edit`.',
  };
}

function flawInReach(account: SuiteResults): Flaw {
  if (account.outcomes.length === 0 && resultsIn(account).length === 0) {
    return { message: 'is empty, or does not load: no test in it ran.', remedy: `Give it a test. ${LOOK}` };
  }
  const absent = having(account, 'absent');
  return {
    message: absent.length > 0 ? `has tests that did not run${numbers(absent)}.` : 'did not run to its end.',
    remedy: `If it imports what the task is to write, list that under \`public_api\`. If it needs another command, give that with \`vault add --command\`. ${LOOK}`,
  };
}

/** `awaited` says that it could not load only for want of what the task promises. */
export function flawInRun(account: SuiteResults, wanted: Colour, awaited: boolean, when: string): Flaw | undefined {
  if ([...resultsIn(account), ...account.others].some(({ status }) => status === 'skipped'))
    return skipping(having(account, 'skipped'));
  if (!isComplete(account) && !awaited) return flawInReach(account);
  if (isGreen(account) === (wanted === 'green')) return undefined;
  if (wanted === 'green') {
    return {
      message: `is red ${when}, and must be green${numbers(having(account, 'failed'))}.`,
      remedy: `Mend it. ${LOOK}`,
    };
  }
  return {
    message: `is already green ${when}, so it would prove nothing.`,
    remedy: 'Test what the task is to change. A suite that guards what works today takes `baseline: green`.',
  };
}

export function flawBetween(first: SuiteResults, later: SuiteResults): Flaw | undefined {
  const story = (results: HiddenTestOutcome['results']): string =>
    results
      .map(({ status }) => status)
      .sort()
      .join();
  const differing = first.outcomes.filter(
    ({ results }, at) => story(results) !== story(later.outcomes[at]?.results ?? []),
  );
  if (differing.length === 0 && story(first.others) === story(later.others)) return undefined;
  return {
    message: `is flaky: runs on the same code differ${numbers(differing.map(({ test }) => test))}.`,
    remedy: 'Take chance, the clock and leftover state out of it.',
  };
}
