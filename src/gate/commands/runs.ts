import { reportsMissingFile } from '../../execution/missing-files.ts';
import { openTestCheckout, type TestCheckout } from '../../execution/test-checkout.ts';
import type { Snapshot } from '../../model/change.ts';
import type { Task } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import type { CommandReport } from '../../model/report.ts';
import { type CommandRun, countByStatus, succeeded } from '../../model/run.ts';
import { few } from '../../model/text.ts';
import { RUNNERS } from '../../runners/index.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';
import type { CheckContext } from '../judge/context.ts';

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
  readonly withheld?: readonly string[];
  /** For a failed run, the submodules that its checkout lacks. */
  readonly emptySubmodules?: readonly string[];
}

type Role = CommandReport['tree'];

const LABELS: Record<Role, string> = { head: '', base: ' (on the base)', 'base-tests': " (with the base's tests)" };

export function needsBuilding({ command }: CommandRun, paths: readonly string[]): GateError {
  return new GateError(
    `\`${command}\` needs ${few(paths)}, which git ignores and which may be built from other code than is judged. ` +
      'Set `setup` in .agent-gate/config.yaml to the command that builds it.',
  );
}

/** A test that fails for want of a build would fail on the base too, and be excused. */
function refuseUnbuilt(run: CommandRun, bench: TestCheckout): void {
  const unbuilt = !bench.setup && reportsMissingFile(run, TOOLCHAINS) ? bench.missingBuildOutput() : [];
  if (unbuilt.length > 0) throw needsBuilding(run, unbuilt);
}

/** Runs commands on the trees of one change, each command once a tree. */
export class Runs {
  readonly reports: CommandReport[] = [];
  readonly #context: CheckContext;
  readonly #benches = new Map<string, TestCheckout>();
  readonly #outcomes = new Map<string, Outcome>();

  constructor(context: CheckContext) {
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
    for (const bench of this.#benches.values()) bench.remove();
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
      const bench = await this.#bench(tree, role);
      const { emptySubmodules } = bench;
      if (bench.setup && bench.setup.exitCode !== 0)
        return { run: bench.setup, setupFailed: true, flakes: [], emptySubmodules };
      const run = await bench.run(command, { timeoutMs, report, runsPastLoadErrors, label: command + LABELS[role] });
      this.#record(run, job, role);
      if (succeeded(run)) return { run, setupFailed: false, flakes };
      if (role === 'head') refuseUnbuilt(run, bench);
      if (flakes.push(run) > retries)
        return { run, setupFailed: false, flakes: [], withheld: bench.missingIgnoredPaths(run), emptySubmodules };
    }
  }

  /** A command that rewrites files of the tree must not change what the next one is given. */
  async #bench(tree: Snapshot, role: Role): Promise<TestCheckout> {
    const open = this.#benches.get(tree.id);
    if (open && !open.hasChangedFiles()) return open;
    open?.remove();
    const { change, policy, progress } = this.#context;
    const parent = role === 'base' ? change.forkCommit : change.headCommit;
    const bench = await openTestCheckout(change.repository, tree, {
      parent,
      policy,
      progress,
      runners: RUNNERS,
      toolchains: TOOLCHAINS,
    });
    this.#benches.set(tree.id, bench);
    if (bench.setup) this.#record(bench.setup, { purpose: 'setup', tasks: [] }, role);
    return bench;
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
