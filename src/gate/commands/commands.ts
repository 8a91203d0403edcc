// Decides which commands a change must pass, runs them, and says what they showed.

import { unreadReportError } from '../../execution/reports.ts';
import type { ActiveContract, Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { type CommandRun, succeeded } from '../../model/run.ts';
import { listSome } from '../../model/text.ts';
import { constraintFailed, verifyFailed, verifyFlaky, verifyRetried, withEmptySubmodules } from '../../rules/verify.ts';
import { executionTools } from '../../tools/execution.ts';
import type { CheckContext, Evidence } from '../judge/context.ts';
import type { Inspection } from '../static/test-changes.ts';
import { baseTestsOf } from './base-tests.ts';
import { checkCompleteness } from './completeness.ts';
import { judgeFailure } from './failures.ts';
import { pinnedObservations, unsearchedPins } from './pinned-runs.ts';
import type { CommandContext, PassedJob } from './runs.ts';
import { type Job, Runs } from './runs.ts';

function testJobs({ policy, checkMode }: CheckContext, started: readonly Task[]): Job[] {
  const suite = checkMode !== 'push' && policy.test ? [policy.test] : [];
  return [...new Set([...started.map(({ verify }) => verify), ...suite])].map((command) => {
    const tasks = started.filter(({ verify }) => verify === command);
    const timeouts = tasks.map(({ timeoutMs }) => timeoutMs ?? policy.timeoutMs);
    return {
      command,
      tasks,
      purpose: tasks.length > 0 ? 'verify' : 'test',
      timeoutMs: tasks.length > 0 ? Math.max(...timeouts) : policy.timeoutMs,
      report: [
        ...new Set([...tasks.flatMap(({ report }) => report), ...(command === policy.test ? policy.report : [])]),
      ],
    };
  });
}

/** A report that only the change breaks is `verify.incomplete`. With any other unread report, there is no verdict. */
async function refuseUnreadReports(runs: Runs, job: Job, run: CommandRun, comparesWithBase: boolean): Promise<void> {
  const { unreadReports = [] } = run;
  if (unreadReports.length === 0) return;
  if (!comparesWithBase || unreadReports.some(({ isTooLarge }) => isTooLarge)) throw unreadReportError(run);
  const { run: base } = await runs.onBase(job);
  if (base.unreadReports?.length) throw unreadReportError(run);
}

/** Collects what the commands show. */
class CommandChecks {
  readonly observations: Observation[] = [];
  readonly notes: string[] = [];
  readonly passed = new Set<Task>();
  readonly passedJobs: PassedJob[] = [];
  readonly settled = new Set<Observation>();
  readonly runs: Runs;
  readonly #context: CommandContext;
  readonly #onHead = new Map<string, CommandRun>();

  constructor(runs: Runs) {
    this.#context = runs.context;
    this.runs = runs;
  }

  /** Nothing if `setup` failed, which is reported once. */
  async #run(job: Job, started: readonly Task[]): Promise<CommandRun | undefined> {
    const { run, setupFailed, flakes, missingIgnoredPaths = [], emptySubmodules } = await this.runs.onHead(job);
    if (!this.#onHead.has(run.command)) {
      this.observations.push(
        ...(setupFailed ? [withEmptySubmodules(verifyFailed(run, started), emptySubmodules)] : verifyFlaky(flakes)),
        ...verifyRetried(run),
      );
      for (const cause of new Set(run.probeErrors)) this.notes.push(`In a process of \`${run.command}\`, ${cause}.`);
      if (missingIgnoredPaths.length > 0) {
        this.notes.push(
          `The checkout lacks ${listSome(missingIgnoredPaths)}, which git ignores. List it under the policy's \`copy\`, or have \`setup\` make it.`,
        );
      }
    }
    this.#onHead.set(run.command, run);
    return setupFailed ? undefined : run;
  }

  async tests(jobs: readonly Job[], started: readonly Task[], inspection: Inspection): Promise<void> {
    const context = this.#context;
    // In a merge queue nobody can approve anything, and the pull request's own check has compared the tests.
    const baseTests =
      jobs.length > 0 && context.checkMode !== 'suite' ? baseTestsOf(context, inspection.observations) : undefined;
    for (const job of jobs) {
      const run = await this.#run(job, started);
      if (!run) return;
      const failed = succeeded(run) ? undefined : await judgeFailure(this.runs, job, run);
      if (failed) this.observations.push(failed);
      else for (const task of job.tasks) this.passed.add(task);
      if (failed?.rule === 'verify.failed') continue;
      this.passedJobs.push({ job, run });
      await refuseUnreadReports(this.runs, job, run, baseTests !== undefined);
      if (!baseTests) continue;
      const { observations, notes, settled } = await checkCompleteness(this.runs, { job, run }, baseTests, inspection);
      for (const observation of settled) this.settled.add(observation);
      this.observations.push(...observations);
      this.notes.push(...notes);
    }
  }

  async constraints({ contract, path }: ActiveContract, started: readonly Task[]): Promise<void> {
    for (const constraint of contract.constraints) {
      const { check: command, timeoutMs = this.#context.policy.timeoutMs } = constraint;
      const job: Job = { command, purpose: 'constraint', tasks: [], timeoutMs, report: [] };
      const run = await this.#run(job, started);
      if (!run || run.exitCode === 0) continue;
      const { emptySubmodules } = await this.runs.onHead(job);
      this.observations.push(withEmptySubmodules(constraintFailed(run, constraint, path), emptySubmodules));
    }
  }

  /** Which tests no command runs can be told only once all of them have run. */
  async pins(active: ActiveContract): Promise<void> {
    const { name, contract, lock } = active;
    if (Object.keys(lock?.tests ?? {}).length === 0 || !contract.tasks.every((task) => this.passed.has(task))) return;
    const runsOf = (commands: string[]): CommandRun[] =>
      [...new Set(commands)].flatMap((one) => this.#onHead.get(one) ?? []);
    const verifies = runsOf(contract.tasks.map(({ verify }) => verify));
    if (verifies.some(({ runners }) => runners.length === 0)) {
      this.notes.push(`Without per-test results it could not be seen whether the pinned tests of ${name} ran.`);
      return;
    }
    const runs = [...verifies, ...runsOf(contract.constraints.map(({ check }) => check))];
    const reported = new Set(
      this.observations.filter(({ rule }) => rule === 'verify.incomplete').map(({ path }) => path),
    );
    this.notes.push(...(await unsearchedPins(this.#context, active)));
    const notRun = await pinnedObservations(this.#context, active, runs);
    this.observations.push(...notRun.filter(({ path }) => !reported.has(path) || contract.mayChange.length > 0));
  }
}

export interface CommandResults extends Evidence {
  /** Of the tasks' commands and the policy's `test`. */
  readonly passedJobs: readonly PassedJob[];
  readonly haveAllPassed: boolean;
}

/** The caller must close them. */
export async function openRuns(context: CheckContext): Promise<Runs> {
  return new Runs({ ...context, tools: await executionTools() });
}

/** Runs the `verify` of `tasks`, and for finished work the constraints and the policy's `test`. */
export async function runCommands(runs: Runs, tasks: readonly Task[], inspection: Inspection): Promise<CommandResults> {
  const { context } = runs;
  const checks = new CommandChecks(runs);
  const jobs = testJobs(context, tasks);
  await checks.tests(jobs, tasks, inspection);
  for (const active of context.checkMode === 'full' ? context.contracts : []) {
    await checks.constraints(active, tasks);
    await checks.pins(active);
  }
  const { observations, settled, passed, notes, passedJobs } = checks;
  return {
    observations,
    settled,
    passed,
    notes,
    commands: runs.reports,
    passedJobs,
    haveAllPassed: passedJobs.length === jobs.length,
  };
}
