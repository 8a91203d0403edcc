// `vault validate`: tries suites before an agent is held to them.

import { stripVTControlCharacters } from 'node:util';
import { contractNames, onDisk } from '../../contract/on-disk.ts';
import { requirePolicy } from '../../contract/policy.ts';
import { readSource } from '../../contract/source.ts';
import { readVersion } from '../../contract/version.ts';
import { type Change, readChange } from '../../git/change.ts';
import { withRepository } from '../../git/repository.ts';
import { editedTree } from '../../git/snapshots.ts';
import { requireCheckedOut } from '../../git/sparse.ts';
import { testFiles } from '../../languages/test-files.ts';
import type { Snapshot } from '../../model/change.ts';
import type { Task } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import { type Observation, toFinding } from '../../model/finding.ts';
import { CONFIG_FILES, CONTRACTS_FOLDER, hiddenName, VAULT_FOLDER } from '../../model/layout.ts';
import { describeProblems } from '../../model/problem.ts';
import type { Progress } from '../../model/progress.ts';
import { type CommandReport, makeReport, type Report, verdictOf } from '../../model/report.ts';
import { count, lastLines } from '../../model/text.ts';
import { grade } from '../../rules/levels.ts';
import { vaultUnfit } from '../../rules/vault.ts';
import { executionTools } from '../../tools/execution.ts';
import { contentsOf } from '../../vault/contents.ts';
import { findKey } from '../../vault/keys.ts';
import { lacksOnlyPlannedApi } from '../../vault/missing-api.ts';
import {
  type ExpectedResult,
  problemBetweenRuns,
  problemInConnection,
  problemInEncoding,
  problemInRun,
  problemInSource,
  type SuiteProblem,
} from '../../vault/problems.ts';
import { isComplete, isGreen } from '../../vault/results.ts';
import {
  hiddenReport,
  isolationNotes,
  runNotes,
  type SuiteContext,
  type SuiteRun,
  type SuiteRunner,
  type SuiteToRun,
  withSuiteRunner,
} from '../../vault/run-suite.ts';
import { sandboxFor } from '../../vault/sandbox.ts';
import { readSealed, suiteNames } from '../../vault/store.ts';
import { openSuite } from '../../vault/suite.ts';
import { unopened } from './verdict.ts';

export interface ValidateRequest {
  readonly cwd: string;
  /** All that are in use, if there are none. */
  readonly suites: readonly string[];
  readonly base?: string;
  readonly runs: number;
  /** The working tree holds a solution, on which the suite must be green. */
  readonly solved?: boolean;
  readonly reveal?: boolean;
  readonly progress: Progress;
}

interface Use {
  readonly name: string;
  readonly task: Task;
  /** Its own contract has been merged, so the work is done. */
  readonly spent: boolean;
}

interface Validation {
  readonly observation?: Observation;
  readonly command?: CommandReport;
  readonly notes: readonly string[];
}

async function usesOf({ repository: { root }, authority }: Change): Promise<Use[]> {
  const uses: Use[] = [];
  for (const name of contractNames(root)) {
    const { path, contract, problems } = await readVersion(onDisk(root), name);
    if (!contract && /\bblind\b/.test((await readSource(onDisk(root), path))?.text ?? ''))
      throw new GateError(describeProblems(path, problems));
    const spent = contract?.branches.length === 0 && (await authority.entry(path)) !== undefined;
    for (const task of contract?.tasks ?? []) if (task.blind) uses.push({ name: task.blind.suite, task, spent });
  }
  return uses.sort((a, b) => Number(a.spent) - Number(b.spent));
}

function namesInUse(root: string, uses: readonly Use[]): string[] {
  const all = [...new Set([...suiteNames(root), ...uses.filter(({ spent }) => !spent).map(({ name }) => name)])];
  if (all.length === 0) throw new GateError('There is no hidden suite. `agent-gate vault add` creates one.');
  const live = all.filter((name) => !uses.find((use) => use.name === name)?.spent);
  return live.length > 0 ? live : all;
}

/** The working tree, with the source in the task's scope as the base has it. */
function beforeTheWork({ change, policy }: SuiteContext, task?: Task): Promise<Snapshot> | Snapshot {
  const isTestFile = testFiles(policy);
  const work = change.files.filter(({ path }) => task?.inScope(path) && !isTestFile(path));
  const undone = new Map(work.map(({ path, before }) => [path, before]));
  return undone.size > 0 ? editedTree(change.repository, change.head, undone) : change.head;
}

function allOutput({ run }: SuiteRun): string {
  return stripVTControlCharacters([run.output, ...run.tests.map(({ message }) => message ?? '')].join('\n'));
}

function revealed({ attempt, run, suiteResults }: SuiteRun): string {
  const tests = suiteResults.outcomes.map(
    ({ test, status }) => `${test.number} ${status}: ${test.path} > ${test.titles.join(' > ')}`,
  );
  return [`$ ${attempt.command}`, lastLines(stripVTControlCharacters(run.output), 60, 8000), ...tests].join('\n');
}

async function validateRuns(
  runner: SuiteRunner,
  context: SuiteContext,
  subject: SuiteToRun,
  request: ValidateRequest,
): Promise<Validation> {
  const { suite, task, contents } = subject;
  const { best } = runner;
  if (!best)
    throw new GateError(
      `\`${context.policy.setup}\` fails, so no suite can run. \`agent-gate check\` shows its output.`,
    );
  const wanted: ExpectedResult = request.solved ? 'green' : (task?.blind?.baseline ?? 'red');
  const when = request.solved ? 'on the working tree' : 'before the work';
  const lacksPlannedApi =
    task !== undefined &&
    !isComplete(best.suiteResults) &&
    runner.tried.some((suiteRun) => lacksOnlyPlannedApi(context.tools, allOutput(suiteRun), suite, task));
  const runs = [...runner.tried];
  let problem: SuiteProblem | undefined;
  // A flaky suite may also be the wrong colour by chance, and flakiness is the cause to name.
  for (let run = 1; run < request.runs && !problem && (lacksPlannedApi || isComplete(best.suiteResults)); run++) {
    const later = await runner.again(best.attempt);
    runs.push(later);
    problem = problemBetweenRuns(best.suiteResults, later.suiteResults);
  }
  const isNetworkClosed = context.sandbox.program !== undefined && !context.hasNetwork;
  problem ??=
    problemInEncoding(contents, best.suiteResults) ??
    (isGreen(best.suiteResults) ? undefined : problemInConnection(allOutput(best), isNetworkClosed)) ??
    problemInRun(best.suiteResults, wanted, lacksPlannedApi, when);
  const tasks = task ? [task] : [];
  const name = hiddenName(suite.name);
  const why = lacksPlannedApi ? ', because what `public_api` promises does not exist yet' : '';
  return {
    observation: problem && {
      ...vaultUnfit(suite.name, `${name} ${problem.message}`, problem.remedy, tasks),
      output: request.reveal ? revealed(best) : undefined,
    },
    command: hiddenReport(context, suite, tasks, runs, best),
    notes: [
      ...(problem ? [] : [`${name} is ${wanted} ${when}${why}, in ${count(request.runs, 'run')}.`]),
      ...(task ? [] : [`No task names ${name} yet. Give one \`blind: { suite: ${suite.name} }\`.`]),
      ...runNotes(subject, best),
      ...isolationNotes(context, suite),
    ],
  };
}

async function validateSuite(
  change: Change,
  name: string,
  task: Task | undefined,
  request: ValidateRequest,
): Promise<Validation> {
  const { root } = change.repository;
  const policy = await requirePolicy(onDisk(root));
  const sealed = readSealed(root, name);
  const tasks = task ? [task] : [];
  try {
    const key = await findKey();
    const suite = await openSuite(name, sealed, key);
    const subject = { suite, task, contents: await contentsOf(suite) };
    const problem = problemInSource(subject.contents);
    if (problem)
      return {
        observation: vaultUnfit(name, `${hiddenName(name)} ${problem.message}`, problem.remedy, tasks),
        notes: [],
      };
    const [sandbox, tools] = await Promise.all([sandboxFor(policy.isolate), executionTools()]);
    const context = {
      change,
      policy,
      key,
      progress: request.progress,
      sandbox,
      hasNetwork: task?.blind?.network ?? false,
      tools,
    };
    const tree = request.solved ? change.head : await beforeTheWork(context, task);
    return await withSuiteRunner(context, tree, subject, (runner) => validateRuns(runner, context, subject, request));
  } catch (error) {
    return { observation: unopened(error, name, tasks), notes: [] };
  }
}

export function validateSuites(request: ValidateRequest): Promise<Report> {
  return withRepository(request.cwd, async (repository) => {
    await requireCheckedOut(repository.root, [VAULT_FOLDER, CONTRACTS_FOLDER, ...CONFIG_FILES], 'No suite was run.');
    const change = await readChange(repository, { base: request.base });
    const uses = await usesOf(change);
    const all: Validation[] = [];
    for (const name of request.suites.length > 0 ? request.suites : namesInUse(repository.root, uses)) {
      all.push(await validateSuite(change, name, uses.find((use) => use.name === name)?.task, request));
    }
    const findings = grade(
      all.flatMap(({ observation }) => observation ?? []),
      [],
    ).map(toFinding);
    const verdict = verdictOf(findings);
    return makeReport({
      verdict,
      findings,
      commands: all.flatMap(({ command }) => command ?? []),
      notes: [...new Set(all.flatMap(({ notes }) => notes))],
      next:
        verdict === 'pass' ? 'Freeze the contract, and commit it with the suite.' : 'Mend that, and validate again.',
    });
  });
}
