// Runs a command on the new code, under the base's tests and runner settings.

import type { InlineTests } from '../../execution/inline-tests.ts';
import { inlineTestsOf } from '../../execution/inline-tests.ts';
import { canImport, importNamesOf, pathsNotFoundBy } from '../../execution/missing-files.ts';
import { editedTree, storedFile } from '../../git/snapshots.ts';
import { type Entry, isRegularFile, type Snapshot } from '../../model/change.ts';
import { permittingContracts, tasksOf } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { namesFile } from '../../model/glob.ts';
import { type CommandRun, succeeded } from '../../model/run.ts';
import { listSome } from '../../model/text.ts';
import { mayChange } from '../../rules/may-change.ts';
import { withNames } from '../../test-diff/source/source-change.ts';
import type { CheckContext } from '../judge/context.ts';
import { changedRunnerSettings } from '../static/runner-changes.ts';
import type { Inspection } from '../static/test-changes.ts';
import type { CommandContext, Job, Runs } from './runs.ts';
import { asWithBaseFiles, unloadedFiles } from './unloaded-files.ts';

type Edits = ReadonlyMap<string, Entry | undefined>;

export interface BaseTests {
  /** What turns the judged tree into one with the base's tests and runner settings. */
  readonly edits: Edits;
  /** The test files that this removes. */
  readonly added: readonly string[];
  /** Whether a pinned file that stays in that tree replaces one of the base's, or sets up the runner. */
  readonly pinsAffectRun: boolean;
  /** Whether the tasks' scopes spell out every file that is taken back, so that the work may well depend on them. */
  readonly isNamedInScope: boolean;
}

/** A run, and the tree that it ran on. */
export interface RunOnTree {
  readonly run: CommandRun;
  readonly tree: Snapshot;
  /** In a run of the base's tests, the files that ran as the change has them, since the base's do not load. */
  readonly filesOfChange?: readonly string[];
}

export function pinnedFiles({ contracts }: CheckContext): Set<string> {
  return new Set(contracts.flatMap(({ lock }) => Object.keys(lock?.tests ?? {})));
}

export function baseTestsOf(context: CheckContext, staticObservations: readonly Observation[]): BaseTests {
  const { change, contracts, isTestFile } = context;
  const settings = new Set(changedRunnerSettings(context, staticObservations));
  const pinned = pinnedFiles(context);
  const permits = permittingContracts(contracts).map(({ trust, contract }) => ({ trust, covers: mayChange(contract) }));
  const changed = change.files.filter(({ path }) => isTestFile(path) || settings.has(path));
  // A contract that no person approved must not hide what the change would be stopped for without it.
  const reverted = changed.filter(({ path, before }) => {
    const permit = permits.find(({ covers }) => covers(path));
    return permit ? permit.trust === 'branch' && (before !== undefined || settings.has(path)) : !pinned.has(path);
  });
  const edits = new Map(reverted.map(({ path, before }) => [path, before]));
  const scopes = tasksOf(permittingContracts(contracts)).flatMap(({ scope }) => scope);
  return {
    edits,
    added: reverted.filter(({ path, before }) => !before && !settings.has(path)).map(({ path }) => path),
    isNamedInScope: reverted.every(({ path }) => scopes.some((pattern) => namesFile(pattern, path))),
    pinsAffectRun: changed.some(
      ({ path, before }) => pinned.has(path) && !edits.has(path) && (before || settings.has(path)),
    ),
  };
}

/** The base's test files among `edits`, under the names that the source code has now. */
export async function withSourceRenames(
  { change }: CheckContext,
  edits: Edits,
  { renamed }: Inspection,
): Promise<Edits> {
  const files = new Map<string, Entry>();
  for (const [path, names] of renamed ?? []) {
    const entry = edits.get(path);
    if (!isRegularFile(entry)) continue;
    const { id } = await storedFile(change.repository, withNames((await change.fork.text(path)) ?? '', names));
    files.set(path, { ...entry, id });
  }
  return files;
}

/** The source files whose inline tests have changed, with those put back. */
async function inlineEdits(context: CheckContext, { files, restore }: InlineTests): Promise<Map<string, Entry>> {
  const { change, isTestFile } = context;
  const edits = new Map<string, Entry>();
  for (const { path, before, after } of change.files) {
    if (!files.test(path) || isTestFile(path) || !isRegularFile(before) || !isRegularFile(after)) continue;
    const [old = '', text = ''] = await Promise.all([change.fork.text(path), change.head.text(path)]);
    const restored = restore?.withEarlierTests(old, text) ?? text;
    if (restored !== text) edits.set(path, await storedFile(change.repository, restored));
  }
  return edits;
}

/**
 * The added test files without which `run` could not start, since the change's other files name them. One that code
 * loads is as good as source, and stays. One that a script only lists becomes empty, so that it cannot make a test pass.
 */
async function neededAddedFiles(
  context: CommandContext,
  run: CommandRun,
  removed: readonly string[],
  back: Edits,
): Promise<Edits> {
  const { change, isTestFile, tools } = context;
  const users = change.files.map(({ path }) => path).filter((path) => !isTestFile(path) || back.has(path));
  const wanted = new Map<string, Entry | undefined>();
  for (const path of pathsNotFoundBy(run, removed, tools)) {
    const mentions = async (tree: Snapshot, user: string): Promise<number> => {
      const words = (await tree.text(user))?.split(/[^\w.-]+/).flatMap((word) => [word, ...word.split('.')]) ?? [];
      return words.filter((word) => importNamesOf(path, tools).includes(word)).length;
    };
    for (const user of users.filter((one) => !/\.(md|rst|txt)$/.test(one))) {
      if ((await mentions(change.head, user)) <= (await mentions(change.fork, user))) continue;
      if (canImport(user, tools)) wanted.set(path, await change.head.entry(path));
      else if (!wanted.has(path)) wanted.set(path, await storedFile(change.repository, ''));
    }
  }
  return wanted;
}

/** Nothing is seen if the judged tree has the base's tests already. `head` is the command's run there. */
export async function runBaseTests(
  runs: Runs,
  job: Job,
  head: CommandRun,
  { edits, added }: BaseTests,
  inspection: Inspection,
): Promise<{ old?: RunOnTree; notes: string[] }> {
  const { context } = runs;
  const { change } = context;
  const inlineTests = inlineTestsOf(context.tools, head.runners).find(({ restore }) => restore);
  const inline = inlineTests ? await inlineEdits(context, inlineTests) : new Map<string, Entry>();
  const renamed = await withSourceRenames(context, edits, inspection);
  const back = new Map<string, Entry | undefined>();
  const notes: string[] = [];
  const filesOfChange: string[] = [];
  let unloadedRun: CommandRun | undefined;
  // Each further run follows the return of a changed file, or of the inline tests, so the change bounds their number.
  while (edits.size + inline.size > 0) {
    const tree = await editedTree(change.repository, change.head, new Map([...inline, ...edits, ...renamed, ...back]));
    const { run } = await runs.withBaseTests(job, tree);
    const seen = unloadedRun ? asWithBaseFiles(context, run, unloadedRun, filesOfChange, inspection) : run;
    const result = { old: { run: seen, tree, filesOfChange }, notes };
    if (succeeded(run)) return result;
    const removed = added.filter((path) => !back.has(path));
    const wanted = await neededAddedFiles(context, run, removed, back);
    for (const [path, entry] of wanted) back.set(path, entry);
    if (wanted.size > 0) continue;
    const unloaded = unloadedFiles(
      context,
      run,
      new Set([...edits.keys()].filter((path) => !back.has(path))),
      inspection,
    );
    if (unloaded.length > 0) {
      for (const path of unloaded) back.set(path, await change.head.entry(path));
      filesOfChange.push(...unloaded);
      unloadedRun ??= run;
      notes.push(
        `The base's ${listSome(unloaded)} cannot be loaded on the new code, so its unedited tests ran as the change has them.`,
      );
      continue;
    }
    if (inline.size === 0 || !inlineTests?.restore?.compileError.test(run.output)) return result;
    // They use private names, which a change is free to alter.
    notes.push(
      `The base's tests in ${listSome([...inline.keys()])} do not compile with the new code, and were not run on it.`,
    );
    inline.clear();
  }
  return { notes };
}
