// Looks for a task's proof among its hidden tests. Nothing comes out of this but whether the suite holds one.
import type { Snapshot } from '../../model/change.ts';
import { toText } from '../../model/decode.ts';
import { succeeded } from '../../model/run.ts';
import type { HiddenTest } from '../../vault/contents.ts';
import { type SuiteContext, type SuiteRun, type SuiteToRun, withSuiteRunner } from '../../vault/run-suite.ts';
import { type Attempt, type Candidates, failingAgain, failToPass } from '../proof/fail-to-pass.ts';
import type { Work } from '../proof/work.ts';

/** A suite whose tests cannot be listed counts as one test. */
type Candidate = HiddenTest | 'whole suite';

const NO_RUN = {
  command: '',
  output: '',
  tests: [],
  runners: [],
  unfinished: [],
  exitCode: null,
  timedOut: false,
  durationMs: 0,
};

function attemptOf(suiteRun: SuiteRun | undefined): Attempt<Candidate> {
  // Without a run, `setup` has failed, as a build does when a name is missing.
  if (!suiteRun) return { run: NO_RUN, standingOf: () => 'unloaded' };
  const { run, suiteResults } = suiteRun;
  const statuses = new Map(suiteResults.outcomes.map(({ test, status }) => [test, status]));
  const otherStatus = (): string => {
    const named = suiteResults.others.filter(({ name }) => name !== '');
    return named.find(({ status }) => status === 'failed')?.status ?? named[0]?.status ?? 'absent';
  };
  return {
    run,
    standingOf(test) {
      const status = test === 'whole suite' ? otherStatus() : statuses.get(test);
      if (status === 'passed' || status === 'failed') return status;
      if (status === 'skipped' || run.broken || succeeded(run)) return 'absent';
      return run.timedOut ? 'failed' : 'unloaded';
    },
  };
}

/** The suite is green on the judged tree. */
export async function failsWithoutWork(context: SuiteContext, subject: SuiteToRun, work: Work): Promise<boolean> {
  const { suite, contents } = subject;
  const words = new Set(suite.files.flatMap(({ content }) => toText(content).match(/[\p{L}\p{N}_$]+/gu) ?? []));
  const candidates: Candidates<Candidate> = {
    tests: [...contents.tests, 'whole suite'],
    attempt: async (tree: Snapshot) => attemptOf(await withSuiteRunner(context, tree, subject, ({ best }) => best)),
    uses: async (_, names) => [...names].some((name) => words.has(name)),
    checksValueOf: () => undefined,
    isWritten: () => true,
    isInSource: () => false,
  };
  if ((await work.takenBack()).id === context.change.head.id) return false;
  for (const group of (await failToPass(work, candidates)).failing) {
    if ((await failingAgain(candidates, group, 1)).length > 0) return true;
  }
  return false;
}
