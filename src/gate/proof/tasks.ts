// Looks for the proof that each task owes, among the visible tests.
import { ResultIndex } from '../../execution/results-of-tests.ts';
import type { Task } from '../../model/contract.ts';
import type { Shortfall } from '../../model/proof.ts';
import { namedTests } from '../../model/run.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { testsWithStatus } from '../../rules/completeness.ts';
import { without } from '../../rules/runs.ts';
import { pinnedFiles } from '../commands/base-tests.ts';
import type { PassedJob, Runs } from '../commands/runs.ts';
import { type FoundProof, type Stakes, visibleProof } from './visible-proof.ts';
import { isProse, Work, type WorkOf } from './work.ts';

export interface TaskProof extends FoundProof {
  /** Missing where there is no contract. */
  readonly task?: Task;
  readonly work: Work;
}

const NO_TESTS = { failing: [], tried: [] };

/** New rows of a table, and tests in a language that is not parsed, show only against a run on the base. */
async function hasNewTest(
  runs: Runs,
  task: Task,
  { job, run }: PassedJob,
  written: readonly WrittenTest[],
): Promise<boolean> {
  const { tools, change } = runs.context;
  const pinned = pinnedFiles(runs.context);
  const changed = new Set(change.files.map(({ path }) => path));
  const isOwn = (path: string): boolean => task.inScope(path) && changed.has(path) && !pinned.has(path);
  const added = written.filter(({ isNew, path }) => isNew && isOwn(path));
  const sound = added.filter(({ flaw }) => !flaw);
  if (namedTests(run).length === 0) return sound.length > 0;

  const passed = testsWithStatus(run, 'passed');
  const index = new ResultIndex(tools, passed);
  if (sound.some((test) => index.of(test).length > 0)) return true;
  const ofFlawed = new Set(added.flatMap((test) => index.of(test)));
  const counted = passed.filter((test) => !ofFlawed.has(test));
  const { run: base } = await runs.onBase(job);
  // A test that only has another title is not new, so the number of tests must have grown too.
  const fresh = without(counted, base.tests).filter(({ file }) => file === undefined || task.inScope(file));
  return fresh.length > without(testsWithStatus(base, 'passed'), passed).length;
}

function stakesOf({ proof }: Task): Stakes {
  if (proof === undefined) return 'warning';
  return proof === 'test' ? 'task' : 'report';
}

/** Tasks with the same files and the same command share their runs. */
export async function proveTasks(
  runs: Runs,
  jobs: readonly PassedJob[],
  written: readonly WrittenTest[],
  workOf: WorkOf,
): Promise<TaskProof[]> {
  const { context } = runs;
  const searches = new Map<string, FoundProof>();

  async function proofOf(task: Task, passed: PassedJob, work: Work): Promise<FoundProof> {
    const stakes = stakesOf(task);
    const holdsOnlyTests =
      work.files.length === 0 &&
      context.change.files.some(({ path }) => task.inScope(path) && context.isTestFile(path));
    if (holdsOnlyTests) {
      const isRefactored = task.proof === 'refactor' && (await changedTests(task).changesCode());
      if (task.proof === 'refactor') return { ...NO_TESTS, shortfall: isRefactored ? undefined : { kind: 'no-code' } };
      const isProven = task.proof === 'none' || (await hasNewTest(runs, task, passed, written));
      return { ...NO_TESTS, shortfall: isProven ? undefined : { kind: 'no-new-test' } };
    }
    const key = JSON.stringify([stakes, passed.job.command, work.files.map(({ path }) => path)]);
    const isWorthRunning = stakes !== 'report' || !work.files.every(isProse);
    const found =
      searches.get(key) ?? (isWorthRunning ? await visibleProof(runs, work, passed, written, stakes) : NO_TESTS);
    searches.set(key, found);
    return { ...found, shortfall: await shortfallOf(task, work, found) };
  }

  function changedTests(task: Task): Work {
    return new Work(
      context,
      context.change.files.filter(({ path }) => task.inScope(path) && context.isTestFile(path)),
    );
  }

  const proofs: TaskProof[] = [];
  for (const passed of jobs) {
    for (const task of passed.job.tasks) {
      const work = workOf(task);
      proofs.push({ ...(await proofOf(task, passed, work)), task, work });
    }
  }
  return proofs;
}

async function shortfallOf({ proof }: Task, work: Work, { shortfall }: FoundProof): Promise<Shortfall | undefined> {
  if (proof === 'none') return undefined;
  if (proof === 'refactor') return (await work.changesCode()) ? undefined : { kind: 'no-code' };
  return shortfall;
}

/** Without a contract, all of the source is one piece of work, and the answer is only reported. */
export async function proveChange(
  runs: Runs,
  [passed]: readonly PassedJob[],
  written: readonly WrittenTest[],
  workOf: WorkOf,
): Promise<TaskProof[]> {
  const work = workOf();
  if (!passed || work.files.every(isProse)) return [];
  return [{ ...(await visibleProof(runs, work, passed, written, 'report')), shortfall: undefined, work }];
}
