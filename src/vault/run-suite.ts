// Runs one hidden suite on one tree, in a checkout of its own.

import { join } from 'node:path';
import { openTestCheckout, type RunOptions, type TestCheckout } from '../execution/test-checkout.ts';
import type { ExecutionTools } from '../execution/tools.ts';
import type { Change } from '../git/change.ts';
import type { Snapshot } from '../model/change.ts';
import type { Task } from '../model/contract.ts';
import { messageOf } from '../model/error.ts';
import { hiddenName } from '../model/layout.ts';
import type { Policy } from '../model/policy.ts';
import type { Progress } from '../model/progress.ts';
import type { CommandReport } from '../model/report.ts';
import type { CommandRun } from '../model/run.ts';
import { count } from '../model/text.ts';
import { readBytes } from '../system/files.ts';
import { type Attempt, attemptsFor } from './attempts.ts';
import { isolateCaches } from './caches.ts';
import { startCleanup } from './cleanup.ts';
import type { SuiteContents } from './contents.ts';
import type { Key } from './keys.ts';
import { placeFiles } from './plain-files.ts';
import { isComplete, isGreen, matchResults, resultsIn, type SuiteResults } from './results.ts';
import { confine, requireSandbox, type Sandbox } from './sandbox.ts';
import type { Suite } from './suite.ts';

export interface SuiteContext {
  readonly change: Change;
  readonly policy: Policy;
  readonly progress: Progress;
  readonly sandbox: Sandbox;
  /** The sandbox leaves the network open. */
  readonly hasNetwork: boolean;
  readonly key: Key;
  readonly tools: ExecutionTools;
}

/** One run of a suite. Its command and its output are as secret as the suite. */
export interface SuiteRun {
  readonly attempt: Attempt;
  /** `broken`: the gate could not start the command, or read its results. */
  readonly run: CommandRun & { readonly broken?: true };
  readonly suiteResults: SuiteResults;
}

export interface SuiteRunner {
  /** Every command that was tried, and the one of them that showed the most. None if `setup` failed. */
  readonly tried: readonly SuiteRun[];
  readonly best?: SuiteRun;
  again(attempt: Attempt): Promise<SuiteRun>;
}

export interface SuiteToRun {
  readonly suite: Suite;
  readonly contents: SuiteContents;
  readonly task?: Task;
}

/** An error may quote the command, or whatever the code under test reported, so it becomes a run without results. */
function runQuietly(checkout: TestCheckout, command: string, options: RunOptions): Promise<SuiteRun['run']> {
  const nothing = { tests: [], runners: [], unfinished: [], exitCode: null, timedOut: false, durationMs: 0 };
  return checkout
    .run(command, options)
    .catch((error: unknown) => ({ ...nothing, command, output: messageOf(error), broken: true }));
}

function runnerOn(
  checkout: TestCheckout,
  { change, sandbox, hasNetwork, key, tools }: SuiteContext,
  { suite, contents, task }: SuiteToRun,
) {
  const { root, commonDir, objectsDir, scratch } = change.repository;
  const env = isolateCaches(tools, join(checkout.scratchFolder, 'hidden'), checkout.root, suite, key);
  const installations = tools.flatMap(({ isolation }) => isolation?.installationLinks ?? []);
  const mounts = {
    writable: [checkout.root, checkout.scratchFolder],
    sealed: contents.paths.map((path) => join(checkout.root, path)),
    needed: [root, commonDir, objectsDir, scratch, ...installations.map((path) => join(root, path))],
    hasNetwork,
  };
  const { program } = sandbox;
  return async (attempt: Attempt): Promise<SuiteRun> => {
    placeFiles(checkout.root, [...attempt.manifests, ...suite.files]);
    const options: RunOptions = {
      timeoutMs: task?.blind?.timeoutMs ?? task?.timeoutMs,
      report: task?.report,
      env,
      wrap: program === undefined ? undefined : (shellArgv) => confine(program, mounts, shellArgv),
      label: hiddenName(suite.name),
    };
    let run = await runQuietly(checkout, attempt.command, options);
    // A sandbox that did not start is no failure of the tests. What it was to mount may just have vanished.
    if (program !== undefined && run.runners.length === 0 && run.output.startsWith('bwrap: ')) {
      await requireSandbox(program, mounts);
      run = await runQuietly(checkout, attempt.command, options);
    }
    // What was rewritten before it ran is not the hidden test.
    const intact = suite.files.every(({ path, content }) => readBytes(join(checkout.root, path))?.equals(content));
    return { attempt, run, suiteResults: matchResults(tools, contents, intact ? run : { ...run, tests: [] }) };
  };
}

/** Another command is tried only while tests are missing. A failure or a hang gets no second chance. */
function isConclusive({ attempt, run, suiteResults }: SuiteRun): boolean {
  const failed = resultsIn(suiteResults).some(({ status }) => status === 'failed');
  return failed || isComplete(suiteResults) || (run.timedOut && !attempt.whole);
}

function mostInformative(tried: readonly SuiteRun[]): SuiteRun | undefined {
  const seen = ({ suiteResults }: SuiteRun): number => resultsIn(suiteResults).length;
  const withResults = tried.filter((suiteRun) => seen(suiteRun) > 0);
  return withResults.find(isConclusive) ?? [...tried].sort((a, b) => seen(b) - seen(a))[0];
}

export async function withSuiteRunner<T>(
  context: SuiteContext,
  tree: Snapshot,
  subject: SuiteToRun,
  use: (runner: SuiteRunner) => Promise<T> | T,
): Promise<T> {
  const { change, policy, progress, tools } = context;
  const { suite, contents, task } = subject;
  // `setup` has the network, so it runs before any plain text is there.
  const checkout = await openTestCheckout(change.repository, tree, {
    parent: change.headCommit,
    policy,
    progress,
    tools,
  });
  const cancelCleanup = startCleanup([checkout.root, checkout.scratchFolder]);
  try {
    const root = checkout.root.replaceAll('\\', '/');
    const target = { root, paths: contents.entries, titles: contents.tests.map(({ titles }) => titles[0] ?? '') };
    const ready = !checkout.setup || checkout.setup.exitCode === 0;
    const attempts = ready ? attemptsFor(tools, suite, target, { verify: task?.verify, test: policy.test }) : [];
    const again = runnerOn(checkout, context, subject);
    const tried: SuiteRun[] = [];
    for (const attempt of attempts) if (!tried.some(isConclusive)) tried.push(await again(attempt));
    return await use({ tried, best: mostInformative(tried), again });
  } finally {
    checkout.remove();
    cancelCleanup();
  }
}

/** The code under test chooses the real exit code and can add tests, so neither is passed on. */
export function hiddenReport(
  { sandbox, hasNetwork }: SuiteContext,
  { name }: Suite,
  tasks: readonly Task[],
  runs: readonly SuiteRun[],
  { run, suiteResults }: SuiteRun,
): CommandReport {
  const passed = suiteResults.outcomes.filter(({ status }) => status === 'passed').length;
  const failed = suiteResults.outcomes.length - passed;
  return {
    command: hiddenName(name),
    purpose: 'hidden',
    tree: 'head',
    tasks: tasks.map(({ id }) => id),
    exitCode: run.timedOut ? null : Number(!isGreen(suiteResults)),
    durationMs: runs.reduce((sum, suiteRun) => sum + suiteRun.run.durationMs, 0),
    tests: passed + failed > 0 ? { passed, failed, skipped: 0 } : undefined,
    isolation: sandbox.program === undefined ? 'none' : 'bubblewrap',
    network: (hasNetwork && sandbox.program !== undefined) || undefined,
  };
}

export function isolationNotes({ sandbox, hasNetwork }: SuiteContext, { name }: Suite): string[] {
  if (sandbox.program === undefined) return [`Hidden tests ran without a sandbox: ${sandbox.reason}.`];
  return hasNetwork
    ? [`${hiddenName(name)} ran with the network open, so the code under test could have sent it out.`]
    : [];
}

/** What kept the gate from seeing all of a suite. It quotes nothing of it. */
export function runNotes({ suite, contents }: SuiteToRun, { run }: SuiteRun): string[] {
  const name = hiddenName(suite.name);
  const notes: string[] = [];
  if (contents.unlisted > 0) {
    notes.push(
      `${name} has ${count(contents.unlisted, 'file')} too large or too complex to parse. The tests in there count as ` +
        'the runner reports them, so one that never runs is not noticed.',
    );
  }
  if (run.timedOut) notes.push(`${name} was stopped at its time limit.`);
  if (run.broken) {
    notes.push(
      `${name} could not be started, or its results read. \`agent-gate vault validate --reveal\` shows a person why.`,
    );
  }
  return notes;
}
