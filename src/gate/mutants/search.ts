// Tries one mutant on each changed line, on the likeliest tests first.
import type { FileEdits, TrialRun } from '../../execution/editable-checkout.ts';
import { encodeName } from '../../model/decode.ts';
import { failuresOf } from '../../model/run.ts';
import { identity } from '../../rules/runs.ts';
import type { Mutation } from '../../source-diff/mutations.ts';
import { applyEdits, type SourceTree } from '../../source-diff/source-tree.ts';
import type { Target } from '../../source-diff/targets.ts';
import { type Batch, filesPassedIn, type Suite } from './batches.ts';
import type { Reach, TimedBatch } from './reach.ts';
import type { Worker, Workers } from './workers.ts';

/** `no-mutant` is a line that tests reach, and that has no mutant which compiles. */
export type TrialStatus = 'untried' | 'killed' | 'survived' | 'unreached' | 'no-mutant';

export interface Trial {
  readonly target: Target;
  status: TrialStatus;
  /** The first is the one being tried. */
  mutations: readonly Mutation[];
  /** For each command, the test files that have passed on that mutant. */
  passed: Map<Suite, Set<string>>;
  /** The commands whose written tests have passed on it. */
  passedWritten: Set<Suite>;
  isRunning: boolean;
}

/** Tests hang if they take this many times as long as without the mutant, and the allowance besides. */
const HANG = { factor: 3, allowanceMs: 2000 };
/** Once some line needs the other tests, the likeliest ones get no more than this share of the time. */
const SHARE_OF_LIKELIEST = 1 / 3;

/** Every function gets its first mutant before any gets its second. */
function inTurns(targets: readonly Target[]): Target[] {
  const counts = new Map<string, number>();
  const turns = targets.map((target) => {
    const turn = counts.get(target.group) ?? 0;
    counts.set(target.group, turn + 1);
    return { target, turn };
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ target }) => target);
}

export class MutantSearch {
  readonly trials: readonly Trial[];
  readonly #workers: Workers;
  readonly #reach: Reach;
  readonly #suites: readonly Suite[];
  readonly #trees: ReadonlyMap<string, SourceTree>;
  /** All runs with markers are over, so it is known which tests could reach each line. */
  #isReachKnown = false;

  constructor(
    workers: Workers,
    reach: Reach,
    suites: readonly Suite[],
    trees: ReadonlyMap<string, SourceTree>,
    targets: readonly Target[],
  ) {
    this.#workers = workers;
    this.#reach = reach;
    this.#suites = suites;
    this.#trees = trees;
    this.trials = inTurns(targets).map((target) => ({
      target,
      status: 'untried',
      mutations: target.mutations,
      passed: new Map(),
      passedWritten: new Set(),
      isRunning: false,
    }));
  }

  #nextBatch({ target, passed, passedWritten }: Trial): TimedBatch | undefined {
    const partial = this.#reach.partialBatchesFor(target).find(({ suite }) => !passedWritten.has(suite));
    if (partial) return partial;
    for (const suite of this.#suites) {
      const batch = this.#reach.batchFor(target, suite, passed.get(suite) ?? new Set(), this.#isReachKnown);
      if (batch) return batch;
    }
    return undefined;
  }

  #verdictOn(run: TrialRun, { suite }: Batch, { target }: Trial): 'killed' | 'passed' | 'invalid' {
    const knownFailures = new Set(failuresOf(suite.run).map(identity));
    const failures = failuresOf(run).filter((test) =>
      test.name ? suite.identities.has(identity(test)) : !knownFailures.has(identity(test)),
    );
    if (failures.some(({ name }) => name !== '') || run.timedOut) return 'killed';
    const said = [run.output, ...failures.map(({ message }) => message)].join('\n');
    const didNotCompile = run.exitCode !== 0 && this.#trees.get(target.path)?.reader.compileError.test(said);
    if (didNotCompile || run.runners.length === 0) return 'invalid';
    return failures.length > 0 || run.unfinished.length > suite.run.unfinished.length ? 'killed' : 'passed';
  }

  /** Runs the mutant until a test fails, or it has passed all that are known to reach it. */
  async #advance(trial: Trial, worker: Worker): Promise<void> {
    const [mutation, ...others] = trial.mutations;
    if (!mutation) return;
    const edits: FileEdits = new Map([
      [trial.target.path, encodeName(applyEdits(mutation.node.source.text, [mutation]))],
    ]);
    let batch: TimedBatch | undefined = this.#nextBatch(trial);
    while (batch) {
      const { suite, files, tests, durationMs }: TimedBatch = batch;
      const limitMs = HANG.factor * durationMs + HANG.allowanceMs;
      const run = await this.#workers.run(worker, batch, {
        edits,
        limitMs,
        stopsAtFirstFailure: failuresOf(suite.run).length === 0,
      });
      if (typeof run === 'string') return;
      const verdict = this.#verdictOn(run, batch, trial);
      if (verdict === 'killed') trial.status = 'killed';
      if (verdict === 'invalid')
        Object.assign(trial, { mutations: others, passed: new Map(), passedWritten: new Set() });
      if (verdict !== 'passed') return;

      const passed = new Set([...(trial.passed.get(suite) ?? []), ...filesPassedIn(suite, run)]);
      trial.passed.set(suite, passed);
      trial.passedWritten.add(suite);
      const wanted = tests ? [] : (files ?? [...suite.testsByFile.keys()]);
      if (wanted.every((file) => passed.has(file))) batch = this.#nextBatch(trial);
      else if (files) batch = { suite, durationMs: suite.run.durationMs };
      else {
        // The whole command passes fewer tests than it did, which the gate would not let through either.
        trial.status = 'killed';
        return;
      }
    }
  }

  /** Gives a trial its status if it needs no further run. */
  #settle(trial: Trial): void {
    if (trial.status !== 'untried' || trial.isRunning) return;
    const isReached = trial.passed.size > 0 || this.#nextBatch(trial) !== undefined;
    if (isReached && trial.mutations.length === 0) trial.status = 'no-mutant';
    else if (this.#isReachKnown && !this.#nextBatch(trial)) trial.status = isReached ? 'survived' : 'unreached';
  }

  /** Whether all that is left to do for the trial needs the tests that have not run with markers yet. */
  #waitsForOtherTests(trial: Trial): boolean {
    return trial.status === 'untried' && !trial.isRunning && !this.#nextBatch(trial);
  }

  async #runMutants(goesOn: () => boolean): Promise<void> {
    for (const trial of this.trials) this.#settle(trial);
    const waiting = this.trials.filter((trial) => trial.status === 'untried' && this.#nextBatch(trial));
    // A function with one untested line has its finding already, so the others come first.
    const reported = new Set(
      this.trials.filter(({ status }) => status === 'unreached').map(({ target }) => target.group),
    );
    const runOne = async (trial: Trial, worker: Worker): Promise<void> => {
      await this.#advance(trial, worker);
      trial.isRunning = false;
      this.#settle(trial);
      if (trial.status === 'killed' || trial.status === 'survived') this.#workers.endOvertime();
      if (trial.status === 'survived') reported.add(trial.target.group);
      if (trial.status === 'untried' && this.#nextBatch(trial)) waiting.push(trial);
    };
    while (waiting.length > 0 && this.#workers.timeLeft > 0 && goesOn()) {
      await this.#workers.work(() => {
        if (!goesOn()) return undefined;
        const position = waiting.findIndex(({ target }) => !reported.has(target.group));
        const [trial] = waiting.splice(Math.max(0, position), 1);
        if (trial) trial.isRunning = true;
        return trial && ((worker) => runOne(trial, worker));
      });
    }
  }

  /** `stages` are the likeliest tests, in the order to try them. The others run only if a mutant gets past those. */
  async run(...stages: readonly (readonly Batch[])[]): Promise<void> {
    const remaining = (): Batch[] => this.#suites.flatMap((suite) => this.#reach.remainingBatches(suite));
    const timeForOthers = this.#workers.budgetMs * (1 - SHARE_OF_LIKELIEST);
    const needsOthers = (): boolean => this.trials.some((trial) => this.#waitsForOtherTests(trial));
    for (const batches of stages) {
      if (!(await this.#reach.measure(batches.filter((batch) => !this.#reach.hasSeen(batch))))) return;
      if (remaining().length === 0) break;
      await this.#runMutants(() => this.#workers.timeLeft > timeForOthers || !needsOthers());
      if (!needsOthers()) return;
    }
    if (!(await this.#reach.measure(remaining()))) return;
    this.#isReachKnown = true;
    await this.#runMutants(() => true);
  }
}
