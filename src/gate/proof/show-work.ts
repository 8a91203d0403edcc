// After the commands have passed, looks for what shows the work: tests that need it, and tests that check its lines.
import type { LineEvidence } from '../../model/evidence.ts';
import type { Observation } from '../../model/finding.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import type { VacuousTest } from '../../rules/vacuous.ts';
import type { CommandResults } from '../commands/commands.ts';
import type { Runs } from '../commands/runs.ts';
import { proveChange, proveTasks, type TaskProof } from './tasks.ts';
import { unrunTests } from './unrun-tests.ts';
import { isProse, type Work, type WorkOf } from './work.ts';

export interface ShownWork {
  readonly proofs: readonly TaskProof[];
  /** The new tests that skipped themselves, or that no command runs. */
  readonly unrun: readonly VacuousTest[];
  readonly lines?: LineEvidence;
  readonly observations: readonly Observation[];
  readonly notes: readonly string[];
}

function wantsMutants({ context: { policy, checkMode, isHook } }: Runs): boolean {
  const level = policy.rules['source.untested'] ?? 'warning';
  if (policy.mutate === 'off' || level === 'off' || checkMode === 'suite') return false;
  return !isHook || level !== 'warning';
}

/** New tests will be run without `work`. The tree for that is made ready while the suite runs, unless it has to be built. */
export function prepareToShow(runs: Runs, work: Work, written: readonly WrittenTest[]): void {
  const { checkMode, policy } = runs.context;
  if (checkMode !== 'full' || policy.setup || written.length === 0 || work.files.every(isProse)) return;
  runs.duringNextCommand(async () => {
    await work.parsed();
    const tree = await work.takenBack();
    if (tree.id !== runs.context.change.head.id) await runs.editable(tree);
  });
}

export async function showWork(
  runs: Runs,
  results: CommandResults,
  written: readonly WrittenTest[],
  workOf: WorkOf,
): Promise<ShownWork> {
  const { context } = runs;
  const { passedJobs, haveAllPassed } = results;
  const isFinished = context.checkMode === 'full';
  const prove = context.contracts.length > 0 ? proveTasks : proveChange;
  const proofs = isFinished ? await prove(runs, passedJobs, written, workOf) : [];

  const headRuns = passedJobs.map(({ run }) => run);
  const added = written.filter(({ isNew, skipsOnSomePlatforms }) => isNew && !skipsOnSomePlatforms);
  const unrun = isFinished && haveAllPassed && headRuns.length > 0 ? await unrunTests(context, headRuns, added) : [];
  // A hook leaves the policy's `test` out, and that may be what runs the test.
  const certain = unrun.filter(({ reason }) => reason !== 'not-run' || !context.isHook);

  if (!haveAllPassed || passedJobs.length === 0 || !wantsMutants(runs))
    return { proofs, unrun: certain, observations: [], notes: [] };
  const { tryMutants } = await import('../mutants/mutants.ts');
  return { proofs, unrun: certain, ...(await tryMutants(runs, passedJobs, written)) };
}
