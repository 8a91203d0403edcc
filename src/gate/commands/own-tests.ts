// Spares the run of the whole suite with the base's tests, where the change's edits of tests can affect only themselves.
import { ResultIndex } from '../../execution/results-of-tests.ts';
import { editedTree } from '../../git/snapshots.ts';
import { type CommandRun, succeeded } from '../../model/run.ts';
import type { Inspection } from '../static/test-changes.ts';
import { type BaseTests, type RunOnTree, withSourceRenames } from './base-tests.ts';
import type { Job, Runs } from './runs.ts';

/**
 * `unchanged` if the change only adds tests, so that the run on the judged tree has run the base's too. Otherwise the
 * run of just the edited files as the base has them. It takes a run of all tests if that is not complete, or undefined.
 */
export async function runEditedFiles(
  runs: Runs,
  job: Job,
  head: CommandRun,
  { edits }: BaseTests,
  inspection: Inspection,
): Promise<'unchanged' | (RunOnTree & { readonly isComplete: boolean }) | undefined> {
  const { context } = runs;
  const { change, tools, isTestFile } = context;
  const { fileEdits, observations } = inspection;
  const index = new ResultIndex(tools, head.tests);
  const hasFinding = new Set(observations.filter(({ rule }) => rule === 'runner.changed').map(({ path }) => path));
  const isSelfContained = (path: string): boolean =>
    (fileEdits.get(path) ?? 'may-affect-others') !== 'may-affect-others' &&
    !hasFinding.has(path) &&
    index.inFile(path).length > 0;
  const inline = [...fileEdits].filter(([path]) => !isTestFile(path));
  if (edits.size + inline.length === 0 || inline.some(([, edit]) => edit !== 'adds-tests')) return undefined;
  // A test may also get at the others by writing to the checkout.
  if (![...edits.keys()].every(isSelfContained) || runs.hasChangedHead()) return undefined;
  const edited = [...edits.keys()].filter((path) => fileEdits.get(path) === 'edits-tests');
  if (edited.length === 0) return 'unchanged';

  const tree = await editedTree(
    change.repository,
    change.head,
    new Map([...edits, ...(await withSourceRenames(context, edits, inspection))]),
  );
  if (tree.id === change.fork.id) return undefined;
  const tests = edited.flatMap((path) => index.inFile(path));
  const run = await runs.withSomeBaseTests(job, tree, tests);
  const ran = new ResultIndex(tools, run.tests);
  const isComplete = succeeded(run) && edited.every((path) => ran.inFile(path).length > 0);
  return { run, tree, isComplete };
}
