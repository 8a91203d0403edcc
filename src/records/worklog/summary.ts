// What `status` needs of all the records. It is small and plain JSON, so that a hook can keep it.
import type { LearningPass, NextAction, WorkEntry } from '../../model/knowledge.ts';
import type { ProjectRecords } from '../commands/project-records.ts';
import { nextInRun } from '../formats/wisk.ts';
import { learningPasses } from '../learning/passes.ts';
import { withoutUntrustedEntries } from '../provenance/retractions.ts';
import { entriesOf, entryOf, openHandoffs } from './entries.ts';

export interface WorklogSummary {
  /** The last log entry or open handoff of each task on each branch, oldest first. */
  readonly latest: readonly WorkEntry[];
  /** The open ones, wisk's included. */
  readonly handoffs: readonly WorkEntry[];
  /** The paths of those among them that belong to a wisk run, and not to a task. */
  readonly wiskHandoffs: readonly string[];
  readonly learning: readonly LearningPass[];
  readonly nextInRun?: NextAction;
  /** How many records cannot be read. */
  readonly unreadable: number;
}

function latestOf(entries: readonly WorkEntry[]): WorkEntry[] {
  const byTask = new Map(entries.map((entry) => [JSON.stringify([entry.contract, entry.task, entry.branch]), entry]));
  const latest = new Set(byTask.values());
  return entries.filter((entry) => latest.has(entry));
}

export async function summariseWorklog({ index, policy }: ProjectRecords): Promise<WorklogSummary> {
  const logged = (await withoutUntrustedEntries(index)).filter(({ type }) => type === 'Worklog');
  const open = openHandoffs(index.records);
  const ofTasks = open.filter(({ fields }) => !fields.created_by_run);
  return {
    latest: latestOf(entriesOf([...logged, ...ofTasks])),
    handoffs: open.map(entryOf),
    wiskHandoffs: open.filter((handoff) => !ofTasks.includes(handoff)).map(({ path }) => path),
    learning: learningPasses(index, policy.learning),
    nextInRun: nextInRun(index),
    unreadable: index.unreadable.length,
  };
}
