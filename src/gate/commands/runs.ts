import type { TrialOptions, TrialRun } from '../../execution/editable-checkout.ts';
import { EditableCheckout } from '../../execution/editable-checkout.ts';
import { copyPaths } from '../../execution/ignored-files.ts';
import { reportsMissingFile } from '../../execution/missing-files.ts';
import { openTestCheckout, type TestCheckout } from '../../execution/test-checkout.ts';
import type { ExecutionTools } from '../../execution/tools.ts';
import { lfsPointersIn } from '../../git/lfs.ts';
import type { Snapshot } from '../../model/change.ts';
import type { Task } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import { NO_PROGRESS } from '../../model/progress.ts';
import type { CommandReport } from '../../model/report.ts';
import type { TestResult } from '../../model/run.ts';
import { type CommandRun, countByStatus, succeeded } from '../../model/run.ts';
import { listSome } from '../../model/text.ts';
import type { CheckContext } from '../judge/context.ts';

export interface CommandContext extends CheckContext {
  readonly tools: ExecutionTools;
}

/** A command, and what it is run for. */
export interface Job {
  readonly command: string;
  readonly purpose: CommandReport['purpose'];
  readonly tasks: readonly Task[];
  readonly timeoutMs: number;
  readonly report: readonly string[];
}

/** A command that has no failure of its own on the judged tree, and its run there. */
export interface PassedJob {
  readonly job: Job;
  readonly run: CommandRun;
}

export interface Outcome {
  /** The last try, or the policy's `setup` if that failed. */
  readonly run: CommandRun;
  readonly setupFailed: boolean;
  /** The tries that failed before one passed. */
  readonly flakes: readonly CommandRun[];
  /** What a failed run could not find, and only the user's folder has. */
  readonly missingIgnoredPaths?: readonly string[];
  /** For a failed run, the other small files that only the user's folder has. */
  readonly uncopiedPaths?: readonly string[];
  /** For a failed run, the submodules that its checkout lacks. */
  readonly emptySubmodules?: readonly string[];
  /** For a failed run, the Git LFS files whose content its checkout lacks. */
  readonly lfsPointers?: readonly string[];
}

type Role = CommandReport['tree'];

const LABELS: Record<Role, string> = { head: '', base: ' (on the base)', 'base-tests': " (with the base's tests)" };

export function needsBuilding({ command }: CommandRun, paths: readonly string[]): GateError {
  return new GateError(
    `\`${command}\` needs ${listSome(paths)}, which git ignores and which may be built from other code than is judged. ` +
      'Set `setup` in .agent-gate/config.yaml to the command that builds it. If nothing builds it, list it under `copy`.',
  );
}

/** A test that fails for want of a build would fail on the base too, and be excused. */
function refuseUnbuilt({ tools }: CommandContext, run: CommandRun, checkout: TestCheckout): void {
  const unbuilt = !checkout.setup && reportsMissingFile(run, tools) ? checkout.missingBuildOutput() : [];
  if (unbuilt.length > 0) throw needsBuilding(run, unbuilt);
}

/** Runs commands on the trees of one change, each command once a tree. */
export class Runs {
  readonly reports: CommandReport[] = [];
  readonly context: CommandContext;
  readonly #checkouts = new Map<string, TestCheckout>();
  readonly #outcomes = new Map<string, Outcome>();
  readonly #editables = new Map<string, EditableCheckout>();
  /** The checkouts behind those, and the further ones of the judged tree. */
  readonly #taken: TestCheckout[] = [];
  #sideWork?: () => Promise<unknown>;

  constructor(context: CommandContext) {
    this.context = context;
  }

  /** The gate has nothing to do while a command runs, so `work` is done during the next one. */
  duringNextCommand(work: () => Promise<unknown>): void {
    this.#sideWork = work;
  }

  onHead(job: Job): Promise<Outcome> {
    return this.#once(job, this.context.change.head, 'head');
  }

  onBase(job: Job): Promise<Outcome> {
    return this.#once(job, this.context.change.fork, 'base');
  }

  withBaseTests(job: Job, tree: Snapshot): Promise<Outcome> {
    return tree.id === this.context.change.fork.id ? this.onBase(job) : this.#once(job, tree, 'base-tests');
  }

  /** Runs only the files of `tests`, on a tree with the base's tests. */
  async withSomeBaseTests(job: Job, tree: Snapshot, tests: readonly TestResult[]): Promise<CommandRun> {
    const run = await this.trial(job, tree, { tests, label: job.command + LABELS['base-tests'] });
    this.#record(run, job, 'base-tests');
    return run;
  }

  /** Runs some of the tests on the base. */
  async someOnBase(job: Job, options: TrialOptions): Promise<CommandRun> {
    const label = job.command + LABELS.base;
    const run = await this.trial(job, this.context.change.fork, { label, runsPastLoadErrors: true, ...options });
    this.#record(run, job, 'base');
    return run;
  }

  /** A run that only informs the gate. It is not kept, and the report does not list it. */
  async trial(job: Job, tree: Snapshot, options: TrialOptions): Promise<TrialRun> {
    const { command, timeoutMs, report } = job;
    return (await this.editable(tree)).run(command, { timeoutMs, report, ...options });
  }

  /** As `trial`, in a checkout of its own that also has the user's ignored `paths`. */
  async trialWithCopies(job: Job, tree: Snapshot, paths: readonly string[], options: TrialOptions): Promise<TrialRun> {
    const { command, timeoutMs, report } = job;
    const checkout = this.#take(await this.#open(tree, this.context));
    copyPaths(this.context.change.repository.root, paths, checkout.root);
    return checkout.run(command, { timeoutMs, report, ...options });
  }

  /** Takes over the checkout that the tree has, with what was built there. A later command gets a new one. */
  async editable(tree: Snapshot): Promise<EditableCheckout> {
    const known = this.#editables.get(tree.id);
    if (known) return known;
    const open = this.#checkouts.get(tree.id);
    const isUsable = open !== undefined && !open.hasChangedFiles();
    if (isUsable) this.#checkouts.delete(tree.id);
    const editable = this.#take(isUsable ? open : await this.#open(tree, this.context));
    this.#editables.set(tree.id, editable);
    return editable;
  }

  /** One more checkout of the judged tree, whose `setup` may take `timeoutMs`. */
  async anotherCheckout(timeoutMs: number): Promise<EditableCheckout> {
    const { change, policy } = this.context;
    return this.#take(await this.#open(change.head, { policy: { ...policy, timeoutMs }, progress: NO_PROGRESS }));
  }

  /** Whether a command has changed a file of the judged tree in its checkout. */
  hasChangedHead(): boolean {
    return this.#checkouts.get(this.context.change.head.id)?.hasChangedFiles() ?? true;
  }

  close(): void {
    for (const checkout of [...this.#checkouts.values(), ...this.#taken]) checkout.remove();
  }

  #take(checkout: TestCheckout): EditableCheckout {
    this.#taken.push(checkout);
    return new EditableCheckout(checkout, this.context.tools);
  }

  #open(tree: Snapshot, { policy, progress }: Pick<CheckContext, 'policy' | 'progress'>): Promise<TestCheckout> {
    const { change, tools } = this.context;
    const parent = tree.id === change.fork.id && tree.id !== change.head.id ? change.forkCommit : change.headCommit;
    return openTestCheckout(change.repository, tree, { parent, policy, progress, tools });
  }

  async #once(job: Job, tree: Snapshot, role: Role): Promise<Outcome> {
    const key = `${tree.id} ${job.command}`;
    const outcome = this.#outcomes.get(key) ?? (await this.#try(job, tree, role));
    this.#outcomes.set(key, outcome);
    return outcome;
  }

  async #try(job: Job, tree: Snapshot, role: Role): Promise<Outcome> {
    const { command, timeoutMs, report } = job;
    // The base is often red on purpose. One file that fails to load must not keep a runner from listing the others.
    const retries = role === 'base' ? 0 : this.context.policy.retries;
    const runsPastLoadErrors = role === 'base';
    const flakes: CommandRun[] = [];
    for (;;) {
      const checkout = await this.#checkout(tree, role);
      const { emptySubmodules } = checkout;
      if (checkout.setup && checkout.setup.exitCode !== 0)
        return { run: checkout.setup, setupFailed: true, flakes: [], emptySubmodules };
      const label = command + LABELS[role];
      const run = await this.#withSideWork(checkout.run(command, { timeoutMs, report, runsPastLoadErrors, label }));
      this.#record(run, job, role);
      if (succeeded(run)) return { run, setupFailed: false, flakes };
      if (role === 'head') refuseUnbuilt(this.context, run, checkout);
      if (flakes.push(run) > retries)
        return {
          run,
          setupFailed: false,
          flakes: [],
          missingIgnoredPaths: checkout.missingIgnoredPaths(run),
          uncopiedPaths: role === 'head' && job.tasks.length === 0 ? checkout.uncopiedPaths() : [],
          emptySubmodules,
          lfsPointers: role === 'head' ? await lfsPointersIn(checkout.root) : [],
        };
    }
  }

  async #withSideWork(running: Promise<CommandRun>): Promise<CommandRun> {
    const both = [running, this.#sideWork?.()] as const;
    this.#sideWork = undefined;
    // Neither may still be going on when a failure of the other removes the checkouts.
    await Promise.allSettled(both);
    const [run] = await Promise.all(both);
    return run;
  }

  /** A command that rewrites files of the tree must not change what the next one is given. */
  async #checkout(tree: Snapshot, role: Role): Promise<TestCheckout> {
    const open = this.#checkouts.get(tree.id);
    if (open && !open.hasChangedFiles()) return open;
    open?.remove();
    const checkout = await this.#open(tree, this.context);
    this.#checkouts.set(tree.id, checkout);
    if (checkout.setup) this.#record(checkout.setup, { purpose: 'setup', tasks: [] }, role);
    return checkout;
  }

  #record(run: CommandRun, { purpose, tasks }: Pick<Job, 'purpose' | 'tasks'>, tree: Role): void {
    const { command, exitCode, durationMs } = run;
    this.reports.push({
      command,
      purpose,
      tree,
      tasks: tasks.map(({ id }) => id),
      exitCode,
      durationMs,
      tests: countByStatus(run),
    });
  }
}
