// Tells which logged tasks have been merged, and so leave the board.
import { Branches } from '../../git/branches.ts';
import type { Change } from '../../git/change.ts';
import type { BoardTask, WorkEntry } from '../../model/knowledge.ts';
import { AT_A_STANDSTILL } from './resume.ts';

async function isMerged(entry: WorkEntry, change: Change, branches: Branches): Promise<boolean> {
  const { kind, path, contract, branch, state } = entry;
  // A handoff stays until somebody resumes it.
  if (kind === 'handoff' || !(await change.tip.entry(path))) return false;
  if (contract !== undefined) return true;
  if (branch === undefined || AT_A_STANDSTILL.includes(state)) return false;
  // What was logged on the base branch itself got there without a merge.
  return branch !== branches.nameOf(change.base.name) && !(await branches.isBase(branch).catch(() => false));
}

/** A task is merged once its last entry, written under a contract or on a branch of its own, is on the base. */
export async function withoutMerged(tasks: readonly BoardTask[], change: Change): Promise<BoardTask[]> {
  if (tasks.length === 0) return [];
  const branches = await Branches.read(change.repository);
  const unmerged: BoardTask[] = [];
  for (const task of tasks) {
    if (!task.last || !(await isMerged(task.last, change, branches))) unmerged.push(task);
  }
  return unmerged;
}
