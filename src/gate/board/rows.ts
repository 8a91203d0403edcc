// The board's rows for one working tree or branch.
import { type Change, readChange } from '../../git/change.ts';
import { type Repository, withRepository } from '../../git/repository.ts';
import { type BoardRow, WAITING_FOR } from '../../model/board.ts';
import type { ActiveContract } from '../../model/contract.ts';
import { titleOfGoal } from '../../model/text.ts';
import { bundlesOf } from '../../records/bundles.ts';
import { newRecords, recordEdits } from '../../records/changes/edits.ts';
import type { ParsedRecord } from '../../records/parsing/record.ts';
import { oldestFirst } from '../../records/parsing/time.ts';
import { contractTasks } from '../../records/worklog/board.ts';
import { entriesOf, entryOf, openHandoffs } from '../../records/worklog/entries.ts';
import { judge } from '../judge/judge.ts';
import { type Requirements, readRequirements } from '../judge/requirements.ts';
import { liveRun } from '../records/live-run.ts';
import { describeFinding } from '../records/next-action.ts';
import { type Situation, situationOf } from '../records/situation.ts';
import type { Place } from './places.ts';
import { stateOf, type WorkFacts } from './state.ts';

/** A row, with what tells whether it stands for any work. */
export interface FoundRow {
  readonly row: BoardRow;
  /** The contract is on the base, and this branch has not begun on it. */
  readonly isIdleIssue: boolean;
}

function rowOf({ branch, worktree }: Place, facts: WorkFacts, active?: ActiveContract): BoardRow {
  const [state, detail] = stateOf(facts);
  const { tasks, handoffs, run } = facts;
  const about = { contract: active?.name, goal: titleOfGoal(active?.contract.goal ?? '') };
  return { ...about, branch, worktree, state, waitingFor: WAITING_FOR[state], detail, tasks, handoffs, run };
}

/** `records` are those that the change adds. */
function factsOf(whole: Situation, records: readonly ParsedRecord[], active?: ActiveContract): WorkFacts {
  const situation = { ...whole, contracts: active ? [active] : [] };
  const own = records.filter(({ fields }) => !active || (fields.contract ?? active.name) === active.name);
  const open = openHandoffs(records).filter((handoff) => own.includes(handoff));
  const entries = entriesOf([...own.filter(({ type }) => type === 'Worklog'), ...open]);
  const newest = oldestFirst(own.filter(({ type }) => type === 'Worklog' || type === 'Experience')).at(-1);
  const unfrozen = whole.findings.find(({ rule, path }) => rule === 'contract.unfrozen' && path === active?.path);
  return {
    situation,
    tasks: contractTasks(entries, situation),
    handoffs: open.map(entryOf),
    unfrozen: unfrozen?.level === 'error' ? describeFinding(unfrozen) : undefined,
    isStarted: active?.contract.tasks.some((task) => whole.touched.has(task)) ?? false,
    isRecordedAsDone: newest?.fields.done === true,
  };
}

/** A contract that does not load has no row, so the board says why. */
function noteBrokenContracts({ resolvedContracts }: Requirements, notes: string[], label: string): void {
  for (const { active, files, observations } of resolvedContracts) {
    if (!active && files.length > 0) notes.push(`${label}: ${files[0]} is left out. ${observations[0]?.message ?? ''}`);
  }
}

export function labelOf({ branch, worktree }: Place): string {
  return branch ?? worktree ?? '';
}

async function rowsOfChange(change: Change, place: Place, notes: string[]): Promise<FoundRow[]> {
  const { root, gitDir } = change.repository;
  const requirements = await readRequirements(change, { cwd: root });
  noteBrokenContracts(requirements, notes, labelOf(place));
  const records = newRecords(await recordEdits(change, bundlesOf(requirements.policy.knowledge)));
  const run = place.worktree === undefined ? undefined : liveRun(gitDir);
  const hasContract = requirements.resolvedContracts.some(({ active }) => active);
  if (!hasContract && !run && openHandoffs(records).length === 0) return [];

  const situation = await situationOf(
    await judge(change, { cwd: root, checkMode: 'static', hook: true, requirements }),
  );
  return (hasContract ? situation.contracts : [undefined]).map((active) => {
    const row = rowOf(place, { ...factsOf(situation, records, active), run }, active);
    return { row, isIdleIssue: active?.kind === 'issued' && change.files.length === 0 && !run };
  });
}

/** `repository` is the one in which the board was asked for. What is left out is added to `notes`. */
export async function rowsAt(
  repository: Repository,
  place: Place,
  base: string | undefined,
  notes: string[],
): Promise<FoundRow[]> {
  const { worktree, ref = 'HEAD' } = place;
  if (worktree === undefined)
    return rowsOfChange(await readChange(repository, { base, head: { revision: ref } }), place, notes);
  return withRepository(worktree, async (own) => rowsOfChange(await readChange(own, { base }), place, notes));
}
