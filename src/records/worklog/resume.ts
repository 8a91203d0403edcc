// Which handoffs a log entry resumes without naming them.
import { UNASSIGNED, type WorkEntry } from '../../model/knowledge.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { entryOf } from './entries.ts';

export type WorkPlace = Pick<WorkEntry, 'task' | 'branch' | 'contract'>;

/** The states of a task that nobody can work on for now. */
export const AT_A_STANDSTILL = ['blocked', 'waiting', 'paused'];

/** Task ids repeat from one contract to the next. Where only one record names a contract, the branch decides. */
function isSameWork(one: WorkPlace, other: WorkPlace): boolean {
  const onlyOneHasContract = (one.contract === undefined) !== (other.contract === undefined);
  return onlyOneHasContract ? one.branch === other.branch : one.contract === other.contract;
}

export function isResumedBy(handoff: ParsedRecord, entry: WorkPlace): boolean {
  const blocked = entryOf(handoff);
  if (!isSameWork(blocked, entry)) return false;
  if (blocked.task !== UNASSIGNED && entry.task !== UNASSIGNED) return blocked.task === entry.task;
  // A wisk handoff is resumed by a wisk run.
  return blocked.branch === entry.branch && !handoff.fields.created_by_run;
}
