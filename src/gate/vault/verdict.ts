// Runs hidden suites on the judged tree, and says no more about them than `leak` allows.

import { stripVTControlCharacters } from 'node:util';
import type { Change } from '../../git/change.ts';
import type { Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { hiddenName, suiteFile } from '../../model/layout.ts';
import type { TestResult } from '../../model/run.ts';
import { vaultFailed, vaultUnavailable, vaultUnfit } from '../../rules/vault.ts';
import { executionTools } from '../../tools/execution.ts';
import { contentsOf } from '../../vault/contents.ts';
import { findKey, GET_THE_KEY, KeyError } from '../../vault/keys.ts';
import { problemInEncoding } from '../../vault/problems.ts';
import { isGreen, type SuiteResults } from '../../vault/results.ts';
import { hiddenReport, isolationNotes, runNotes, type SuiteContext, withSuiteRunner } from '../../vault/run-suite.ts';
import { sandboxFor } from '../../vault/sandbox.ts';
import { DamagedSuite, type OpenedSuite, openSuite } from '../../vault/suite.ts';
import type { HiddenEvidence } from '../judge/context.ts';
import { type CheckContext, NO_HIDDEN_EVIDENCE } from '../judge/context.ts';
import type { Work } from '../proof/work.ts';
import { failsWithoutWork } from './proof.ts';

export interface RequiredSuite {
  readonly name: string;
  readonly sealed: Buffer;
  readonly tasks: readonly Task[];
  /** A person stands behind the contract that names it. */
  readonly trusted: boolean;
  /** The work of the tasks that no visible test proves. */
  readonly unproven: ReadonlyMap<Task, Work>;
}

// What `leak: message` promises to show at most. Every failed test is reported, with its message or without.
const DETAIL_CHARACTERS = 300;
const DETAILED_FAILURES = 5;

/** The finding for a suite that cannot be opened. Any other error is thrown on. */
export function unopened(error: unknown, name: string, tasks: readonly Task[]): Observation {
  if (error instanceof KeyError) return vaultUnavailable(name, error.message, GET_THE_KEY, tasks);
  if (error instanceof DamagedSuite)
    return vaultUnfit(name, error.message, 'Restore it from git, or add it again.', tasks);
  throw error;
}

/** The start of an assertion's message, without stack, source lines, paths or titles. */
function detailOf(results: readonly TestResult[], { files }: OpenedSuite): string | undefined {
  const { name = '', message } = results.find((result) => result.status === 'failed' && result.message) ?? {};
  if (message === undefined) return undefined;
  const [head = ''] = stripVTControlCharacters(message.slice(0, 10 * DETAIL_CHARACTERS)).split(
    /\n\s*(?:at |stack backtrace:|note: run with |>? *\d+ \|)/,
  );
  const titles = name.split(' > ').filter((title) => title.length > 3);
  const names = files.map(({ path }) => path.replace(/.*\//, ''));
  const words = titles.reduce((text, title) => text.replaceAll(title, '<test>'), head).split(/\s+/);
  const isPath = (word: string): boolean =>
    /^\W?(\w:|file:)?[/\\].+[/\\]/.test(word) || names.some((one) => word.includes(one));
  return words
    .map((word) => (isPath(word) ? '<path>' : word))
    .join(' ')
    .trim()
    .slice(0, DETAIL_CHARACTERS);
}

function failures(
  suite: OpenedSuite,
  { outcomes, others }: SuiteResults,
  tasks: readonly Task[],
  detailed: boolean,
): Observation[] {
  const detail = (results: readonly TestResult[], index = 0): string | undefined =>
    detailed && index < DETAILED_FAILURES ? detailOf(results, suite) : undefined;
  const failed = outcomes.filter(({ status }) => status !== 'passed');
  if (failed.length === 0) return [vaultFailed(suite.name, tasks, undefined, detail(others))];
  return failed.map(({ test, results }, index) =>
    vaultFailed(suite.name, tasks, test.number, detail([...results, ...(index === 0 ? others : [])], index)),
  );
}

/** A contract that nobody approved cannot draw more out of a suite that the base has, under whatever name. */
async function mayOpenUp(change: Change, suite: OpenedSuite, { trusted }: RequiredSuite): Promise<boolean> {
  return trusted || !(await change.authority.entry(suiteFile(suite.sealedAs)));
}

async function runSuite(context: SuiteContext, suite: OpenedSuite, wanted: RequiredSuite): Promise<HiddenEvidence> {
  const { name, tasks } = wanted;
  const subject = { suite, contents: await contentsOf(suite), task: tasks[0] };
  const { tried, best } = await withSuiteRunner(context, context.change.head, subject, (runner) => runner);
  if (!best) {
    const message = `${hiddenName(name)} was not run, because \`setup\` failed.`;
    return { ...NO_HIDDEN_EVIDENCE, observations: [vaultUnfit(name, message, 'Make `setup` pass.', tasks)] };
  }
  const green = isGreen(best.suiteResults);
  const reasons = async (): Promise<Observation[]> => {
    const problem = problemInEncoding(subject.contents, best.suiteResults);
    if (problem) return [vaultUnfit(name, `${hiddenName(name)} ${problem.message}`, problem.remedy, tasks)];
    const wantsDetail = tasks.every(({ blind }) => blind?.leak === 'message');
    return failures(suite, best.suiteResults, tasks, wantsDetail && (await mayOpenUp(context.change, suite, wanted)));
  };
  const proven = new Set<Task>();
  for (const task of green ? tasks : []) {
    const work = wanted.unproven.get(task);
    if (work && (await failsWithoutWork(context, subject, work))) proven.add(task);
  }
  return {
    proven,
    observations: green ? [] : await reasons(),
    commands: [hiddenReport(context, suite, tasks, tried, best)],
    passed: new Set(green ? tasks : []),
    notes: [...runNotes(subject, best), ...isolationNotes(context, suite)],
  };
}

async function judgeSuite(
  { change, policy, progress }: CheckContext,
  wanted: RequiredSuite,
  givenKey?: string,
): Promise<HiddenEvidence> {
  try {
    const key = await findKey(givenKey);
    const suite = await openSuite(wanted.name, wanted.sealed, key);
    const [sandbox, tools] = await Promise.all([sandboxFor(policy.isolate), executionTools()]);
    const wantsNetwork = wanted.tasks.some(({ blind }) => blind?.network);
    const hasNetwork = wantsNetwork && (await mayOpenUp(change, suite, wanted));
    const evidence = await runSuite({ change, policy, progress, key, sandbox, hasNetwork, tools }, suite, wanted);
    if (hasNetwork === wantsNetwork) return evidence;
    const note = `The network stays closed for ${hiddenName(wanted.name)} until a person approves the contract that opens it.`;
    return { ...evidence, notes: [...evidence.notes, note] };
  } catch (error) {
    return { ...NO_HIDDEN_EVIDENCE, observations: [unopened(error, wanted.name, wanted.tasks)] };
  }
}

export async function judgeSuites(
  context: CheckContext,
  suites: readonly RequiredSuite[],
  key?: string,
): Promise<HiddenEvidence> {
  const all: HiddenEvidence[] = [];
  for (const suite of suites) all.push(await judgeSuite(context, suite, key));
  return {
    observations: all.flatMap(({ observations }) => observations),
    commands: all.flatMap(({ commands }) => commands),
    passed: new Set(all.flatMap(({ passed }) => [...passed])),
    proven: new Set(all.flatMap(({ proven }) => [...proven])),
    notes: [...new Set(all.flatMap(({ notes }) => notes))],
  };
}
