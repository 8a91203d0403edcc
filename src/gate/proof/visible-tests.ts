// The visible tests of one command, as candidates for fail-to-pass.
import { isWorthChoosingByTitle } from '../../execution/editable-checkout.ts';
import { ResultIndex } from '../../execution/results-of-tests.ts';
import type { Snapshot } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import { type CommandRun, failuresOf, namedTests, succeeded, type TestResult } from '../../model/run.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { testsWithStatus } from '../../rules/completeness.ts';
import { identity } from '../../rules/runs.ts';
import type { PassedJob, Runs } from '../commands/runs.ts';
import type { Attempt, Candidates, Standing } from './fail-to-pass.ts';
import type { Work } from './work.ts';

const WORD = /[\p{L}\p{N}_$]+/gu;

function holdsOneOf(text: string, names: ReadonlySet<string>): boolean {
  return (text.match(WORD) ?? []).some((word) => names.has(word));
}

/** A test of a bug that hangs the old code must not hold the check up for the command's whole time limit. */
export function timeLimitWithoutWork({ job, run }: PassedJob): number {
  return Math.min(job.timeoutMs, 4 * run.durationMs + 10_000);
}

export class VisibleTests implements Candidates<TestResult> {
  readonly tests: readonly TestResult[];
  /** Whether the last attempt ran fewer tests than the command does. */
  isNarrowed = false;
  readonly #runs: Runs;
  readonly #passed: PassedJob;
  readonly #selects: boolean;
  readonly #byTitle: boolean;
  readonly #unrun: readonly WrittenTest[];
  readonly #sources: ReadonlySet<string>;
  readonly #declarations = new Map<TestResult, WrittenTest>();

  /** `changed` takes the tests that the change writes, or else those in the files that it touches. */
  constructor(runs: Runs, passed: PassedJob, work: Work, written: readonly WrittenTest[], extent: 'changed' | 'all') {
    const { change, tools } = runs.context;
    this.#runs = runs;
    this.#passed = passed;
    this.#selects = extent === 'changed';
    this.#sources = new Set(work.files.map(({ path }) => path));
    const failing = new Set(failuresOf(passed.run).map(identity));
    const passing = testsWithStatus(passed.run, 'passed').filter((test) => !failing.has(identity(test)));
    const index = new ResultIndex(tools, passing);
    for (const test of written) for (const result of index.of(test)) this.#declarations.set(result, test);
    const inChangedFiles = new Set(change.files.flatMap(({ path }) => index.inFile(path)));
    const own = passing.filter(this.isWritten);
    const changed = own.length > 0 ? own : passing.filter((test) => inChangedFiles.has(test));
    this.tests = extent === 'all' ? passing : changed;
    this.#byTitle = isWorthChoosingByTitle(passed.run, this.tests);
    this.#unrun = written.filter((test) => index.of(test).length === 0);
  }

  /** The written tests that the command did not pass. */
  get unrun(): readonly WrittenTest[] {
    return this.#unrun;
  }

  declarationOf(test: TestResult): WrittenTest | undefined {
    return this.#declarations.get(test);
  }

  readonly isWritten = (test: TestResult): boolean => this.#declarations.has(test);

  readonly isInSource = ({ file = '' }: TestResult): boolean => this.#sources.has(file);

  checksValueOf(test: TestResult, names: ReadonlySet<string>): boolean | undefined {
    const words = this.declarationOf(test)?.checkedWords;
    return words && [...words].some((word) => names.has(word));
  }

  async uses(test: TestResult, names: ReadonlySet<string>, { run }: Attempt<TestResult>): Promise<boolean> {
    const failure = failuresOf(run).find(({ name, file }) => name === test.name && file === test.file);
    if (holdsOneOf(failure?.message ?? '', names)) return true;
    const words = this.declarationOf(test)?.words;
    if (words) return [...words].some((word) => names.has(word));
    return holdsOneOf((await this.#runs.context.change.head.text(test.file ?? '')) ?? '', names);
  }

  #standings(run: CommandRun): (test: TestResult) => Standing {
    const byIdentity = groupBy(namedTests(run), identity);
    const hasNamedFailure = namedTests({ tests: failuresOf(run) }).length > 0;
    // A hang or a crash leaves the test that caused it without a result.
    const hasStopped = run.timedOut || (run.unfinished.length > 0 && byIdentity.size > 0);
    const isRed = !succeeded(run);
    return (test) => {
      const statuses = byIdentity.get(identity(test))?.map(({ status }) => status) ?? [];
      if (statuses.includes('failed')) return 'failed';
      if (statuses.length > 0) return statuses.includes('passed') ? 'passed' : 'absent';
      if (hasStopped && !hasNamedFailure && (this.isWritten(test) || this.#declarations.size === 0)) return 'failed';
      return isRed ? 'unloaded' : 'absent';
    };
  }

  async attempt(tree: Snapshot): Promise<Attempt<TestResult>> {
    const isJudgedTree = tree.id === this.#runs.context.change.head.id;
    const run = await this.#runs.trial(this.#passed.job, tree, {
      tests: this.#selects ? this.tests : undefined,
      byTitle: this.#byTitle,
      timeoutMs: timeLimitWithoutWork(this.#passed),
      runsPastLoadErrors: true,
      label: `${this.#passed.job.command} (${isJudgedTree ? 'the changed tests' : 'without the change'})`,
    });
    this.isNarrowed = run.isNarrowed;
    return { run, standingOf: this.#standings(run) };
  }
}
