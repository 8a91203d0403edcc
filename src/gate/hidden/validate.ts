// `vault validate`: tries suites before an agent is held to them.

import { stripVTControlCharacters } from 'node:util';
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
import { CONFIG_FILES, CONTRACTS_FOLDER, VAULT_FOLDER } from '../../model/layout.ts';
import { describeProblems } from '../../model/problem.ts';
import type { Progress } from '../../model/progress.ts';
import { type CommandReport, makeReport, type Report, verdictOf } from '../../model/report.ts';
import { count, lastLines } from '../../model/text.ts';
import { grade } from '../../rules/levels.ts';
import { hiddenName, vaultUnfit } from '../../rules/vault.ts';
import { contentsOf } from '../../vault/declared.ts';
import { type Colour, type Flaw, flawBetween, flawInEncoding, flawInRun, flawInSource } from '../../vault/flaws.ts';
import { findKey } from '../../vault/keys.ts';
import { lacksOnlyPlannedApi } from '../../vault/missing-api.ts';
import { isComplete } from '../../vault/results.ts';
import {
  type HiddenBench,
  hiddenReport,
  isolationNotes,
  runNotes,
  type Subject,
  type SuiteRun,
  type Venue,
  withHiddenBench,
} from '../../vault/run-suite.ts';
import { sandboxFor } from '../../vault/sandbox.ts';
import { readSealed, suiteNames } from '../../vault/store.ts';
import { openSuite } from '../../vault/suite.ts';
import { contractNames, onDisk } from '../project.ts';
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

interface Examination {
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
function beforeTheWork({ change, policy }: Venue, task?: Task): Promise<Snapshot> | Snapshot {
  const isTestFile = testFiles(policy);
  const work = change.files.filter(({ path }) => task?.inScope(path) && !isTestFile(path));
  const undone = new Map(work.map(({ path, before }) => [path, before]));
  return undone.size > 0 ? editedTree(change.repository, change.head, undone) : change.head;
}

function allOutput({ run }: SuiteRun): string {
  return stripVTControlCharacters([run.output, ...run.tests.map(({ message }) => message ?? '')].join('\n'));
}

function revealed({ attempt, run, account }: SuiteRun): string {
  const tests = account.outcomes.map(
    ({ test, status }) => `${test.number} ${status}: ${test.path} > ${test.titles.join(' > ')}`,
  );
  return [`$ ${attempt.command}`, lastLines(stripVTControlCharacters(run.output), 60, 8000), ...tests].join('\n');
}

async function examineOn(
  bench: HiddenBench,
  venue: Venue,
  subject: Subject,
  request: ValidateRequest,
): Promise<Examination> {
  const { suite, task, contents } = subject;
  const { best } = bench;
  if (!best)
    throw new GateError(`\`${venue.policy.setup}\` fails, so no suite can run. \`agent-gate check\` shows its output.`);
  const wanted: Colour = request.solved ? 'green' : (task?.blind?.baseline ?? 'red');
  const when = request.solved ? 'on the working tree' : 'before the work';
  const awaited =
    task !== undefined &&
    !isComplete(best.account) &&
    bench.tried.some((hearing) => lacksOnlyPlannedApi(allOutput(hearing), suite, task));
  const hearings = [...bench.tried];
  let flaw: Flaw | undefined;
  // A flaky suite may also be the wrong colour by chance, and flakiness is the cause to name.
  for (let run = 1; run < request.runs && !flaw && (awaited || isComplete(best.account)); run++) {
    const later = await bench.again(best.attempt);
    hearings.push(later);
    flaw = flawBetween(best.account, later.account);
  }
  flaw ??= flawInEncoding(contents, best.account) ?? flawInRun(best.account, wanted, awaited, when);
  const tasks = task ? [task] : [];
  const name = hiddenName(suite.name);
  const why = awaited ? ', because what `public_api` promises does not exist yet' : '';
  return {
    observation: flaw && {
      ...vaultUnfit(suite.name, `${name} ${flaw.message}`, flaw.remedy, tasks),
      output: request.reveal ? revealed(best) : undefined,
    },
    command: hiddenReport(venue, suite, tasks, hearings, best),
    notes: [
      ...(flaw ? [] : [`${name} is ${wanted} ${when}${why}, in ${count(request.runs, 'run')}.`]),
      ...(task ? [] : [`No task names ${name} yet. Give one \`blind: { suite: ${suite.name} }\`.`]),
      ...runNotes(subject, best),
      ...isolationNotes(venue),
    ],
  };
}

async function examine(
  change: Change,
  name: string,
  task: Task | undefined,
  request: ValidateRequest,
): Promise<Examination> {
  const { root } = change.repository;
  const policy = await requirePolicy(onDisk(root));
  const sealed = readSealed(root, name);
  const tasks = task ? [task] : [];
  try {
    const key = await findKey();
    const suite = await openSuite(name, sealed, key);
    const subject = { suite, task, contents: await contentsOf(suite) };
    const flaw = flawInSource(subject.contents);
    if (flaw)
      return { observation: vaultUnfit(name, `${hiddenName(name)} ${flaw.message}`, flaw.remedy, tasks), notes: [] };
    const venue = { change, policy, key, progress: request.progress, sandbox: await sandboxFor(policy.isolate) };
    const tree = request.solved ? change.head : await beforeTheWork(venue, task);
    return await withHiddenBench(venue, tree, subject, (bench) => examineOn(bench, venue, subject, request));
  } catch (error) {
    return { observation: unopened(error, name, tasks), notes: [] };
  }
}

export function validateSuites(request: ValidateRequest): Promise<Report> {
  return withRepository(request.cwd, async (repository) => {
    await requireCheckedOut(repository.root, [VAULT_FOLDER, CONTRACTS_FOLDER, ...CONFIG_FILES], 'No suite was run.');
    const change = await readChange(repository, { base: request.base });
    const uses = await usesOf(change);
    const all: Examination[] = [];
    for (const name of request.suites.length > 0 ? request.suites : namesInUse(repository.root, uses)) {
      all.push(await examine(change, name, uses.find((use) => use.name === name)?.task, request));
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
