import { reportsMissingFile } from '../../execution/missing-files.ts';
import { openTestCheckout, type TestCheckout } from '../../execution/test-checkout.ts';
import type { ExecutionTools } from '../../execution/tools.ts';
import type { Snapshot } from '../../model/change.ts';
import type { Task } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import type { CommandReport } from '../../model/report.ts';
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

export interface Outcome {
  /** The last try, or the policy's `setup` if that failed. */
  readonly run: CommandRun;
  readonly setupFailed: boolean;
  /** The tries that failed before one passed. */
  readonly flakes: readonly CommandRun[];
  /** What a failed run could not find, and only the user's folder has. */
  readonly missingIgnoredPaths?: readonly string[];
  /** For a failed run, the submodules that its checkout lacks. */
  readonly emptySubmodules?: readonly string[];
}

type Role = CommandReport['tree'];

const LABELS: Record<Role, string> = { head: '', base: ' (on the base)', 'base-tests': " (with the base's tests)" };

export function needsBuilding({ command }: CommandRun, paths: readonly string[]): GateError {
  return new GateError(
    `\`${command}\` needs ${listSome(paths)}, which git ignores and which may be built from other code than is judged. ` +
      'Set `setup` in .agent-gate/config.yaml to the command that builds it.',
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
  readonly #context: CommandContext;
  readonly #checkouts = new Map<string, TestCheckout>();
  readonly #outcomes = new Map<string, Outcome>();

  constructor(context: CommandContext) {
    this.#context = context;
  }

  onHead(job: Job): Promise<Outcome> {
    return this.#once(job, this.#context.change.head, 'head');
  }

  onBase(job: Job): Promise<Outcome> {
    return this.#once(job, this.#context.change.fork, 'base');
  }

  withBaseTests(job: Job, tree: Snapshot): Promise<Outcome> {
    return tree.id === this.#context.change.fork.id ? this.onBase(job) : this.#once(job, tree, 'base-tests');
  }

  close(): void {
    for (const checkout of this.#checkouts.values()) checkout.remove();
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
    const retries = role === 'base' ? 0 : this.#context.policy.retries;
    const runsPastLoadErrors = role === 'base';
    const flakes: CommandRun[] = [];
    for (;;) {
      const checkout = await this.#checkout(tree, role);
      const { emptySubmodules } = checkout;
      if (checkout.setup && checkout.setup.exitCode !== 0)
        return { run: checkout.setup, setupFailed: true, flakes: [], emptySubmodules };
      const run = await checkout.run(command, { timeoutMs, report, runsPastLoadErrors, label: command + LABELS[role] });
      this.#record(run, job, role);
      if (succeeded(run)) return { run, setupFailed: false, flakes };
      if (role === 'head') refuseUnbuilt(this.#context, run, checkout);
      if (flakes.push(run) > retries)
        return {
          run,
          setupFailed: false,
          flakes: [],
          missingIgnoredPaths: checkout.missingIgnoredPaths(run),
          emptySubmodules,
        };
    }
  }

  /** A command that rewrites files of the tree must not change what the next one is given. */
  async #checkout(tree: Snapshot, role: Role): Promise<TestCheckout> {
    const open = this.#checkouts.get(tree.id);
    if (open && !open.hasChangedFiles()) return open;
    open?.remove();
    const { change, policy, progress, tools } = this.#context;
    const parent = role === 'base' ? change.forkCommit : change.headCommit;
    const checkout = await openTestCheckout(change.repository, tree, {
      parent,
      policy,
      progress,
      tools,
    });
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
