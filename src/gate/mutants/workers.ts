// One checkout for each core, in which mutants run side by side until the time is up.
import { availableParallelism } from 'node:os';
import type { EditableCheckout, FileEdits, TrialRun } from '../../execution/editable-checkout.ts';
import { failuresOf } from '../../model/run.ts';
import type { Runs } from '../commands/runs.ts';
import { type Batch, testsOf } from './batches.ts';
import type { Budget } from './budget.ts';

/** What tests say when two runs of them get in each other's way. */
const SHARED_RESOURCE = /EADDRINUSE|address already in use|database is locked|deadlock detected/i;

export interface Worker {
  readonly checkout: EditableCheckout;
  /** It has not built the code yet, so its next run takes longer. */
  isCold: boolean;
}

interface BatchOptions {
  readonly edits: FileEdits;
  /** How long the tests may take before they count as hanging. Until the time is up, if left out. */
  readonly limitMs?: number;
  readonly env?: NodeJS.ProcessEnv;
  readonly stopsAtFirstFailure?: boolean;
}

export class Workers {
  readonly budgetMs: number;
  readonly #runs: Runs;
  readonly #deadline: number;
  readonly #idle: Worker[] = [];
  #overtimeMs: number;
  #opened = 0;
  #count = availableParallelism();
  #running = 0;

  constructor(runs: Runs, { ms, overtimeMs }: Budget) {
    this.budgetMs = ms;
    this.#runs = runs;
    this.#deadline = performance.now() + ms;
    this.#overtimeMs = overtimeMs;
  }

  get count(): number {
    return this.#count;
  }

  get timeLeft(): number {
    return Math.floor(this.#deadline + this.#overtimeMs - performance.now());
  }

  endOvertime(): void {
    this.#overtimeMs = 0;
  }

  async #take(): Promise<Worker> {
    const idle = this.#idle.pop();
    if (idle) return idle;
    if (this.#opened++ > 0) return { checkout: await this.#runs.anotherCheckout(this.timeLeft), isCold: true };
    return { checkout: await this.#runs.editable(this.#runs.context.change.head), isCold: false };
  }

  /** Does the jobs that `next` hands out, several at once, until it has none or the time is up. */
  async work(next: () => ((worker: Worker) => Promise<void>) | undefined): Promise<void> {
    const loop = async (index: number): Promise<void> => {
      let worker: Worker | undefined;
      while (this.timeLeft > 0 && index < this.#count) {
        const job = next();
        if (!job) break;
        worker ??= await this.#take();
        await job(worker);
      }
      if (worker) this.#idle.push(worker);
    };
    // No loop may still be running when a failure of another removes the checkouts.
    const loops = await Promise.allSettled(Array.from({ length: this.#count }, (_, index) => loop(index)));
    for (const ended of loops) if (ended.status === 'rejected') throw ended.reason;
  }

  /** `cut-off` if the time was up first. `disturbed` if another run was in its way: from then on there is one at a time. */
  async run(worker: Worker, batch: Batch, options: BatchOptions): Promise<TrialRun | 'cut-off' | 'disturbed'> {
    const { job, run: head } = batch.suite;
    const { limitMs = Number.POSITIVE_INFINITY, ...rest } = options;
    const limit = limitMs + (worker.isCold ? 2 * head.durationMs : 0);
    const timeoutMs = Math.min(limit, this.timeLeft);
    if (timeoutMs <= 0) return 'cut-off';
    const wasAlone = this.#running++ === 0 && this.#count === 1;
    const run = await worker.checkout
      .run(job.command, {
        ...rest,
        tests: testsOf(batch),
        byTitle: batch.tests !== undefined,
        report: job.report,
        timeoutMs,
        isQuiet: true,
      })
      .finally(() => this.#running--);
    worker.isCold = false;
    if (run.timedOut && timeoutMs < limit) return 'cut-off';
    const said = run.exitCode === 0 ? '' : [run.output, ...failuresOf(run).map(({ message }) => message)].join('\n');
    if (wasAlone || !SHARED_RESOURCE.test(said)) return run;
    this.#count = 1;
    return 'disturbed';
  }
}
