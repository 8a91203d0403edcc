// Where each task stands, by its contract and by what was logged about it.

import { groupBy } from '../../model/collections.ts';
import type { ActiveContract, Task } from '../../model/contract.ts';
import type { BoardTask, WorkEntry } from '../../model/knowledge.ts';
import type { Report } from '../../model/report.ts';
import { titleOfGoal } from '../../model/text.ts';

/** What git says of the branch's contracts. */
export interface ContractProgress {
  readonly contracts: readonly ActiveContract[];
  readonly touched: ReadonlySet<Task>;
  /** The paths that the change holds. Task ids repeat from one contract to the next, so older entries are not about these. */
  readonly changed: ReadonlySet<string>;
  /** Only if it was of the same files and terms. */
  readonly lastCheck?: Report;
}

const COLUMNS = new Map<string | undefined, BoardTask['column']>([
  ['blocked', 'blocked'],
  ['waiting', 'waiting'],
  ['paused', 'waiting'],
  ['in-review', 'waiting'],
  ['done', 'done'],
]);

function isReady(task: Task, { contracts, touched }: ContractProgress): boolean {
  const peers = contracts.find(({ contract }) => contract.tasks.includes(task))?.contract.tasks ?? [];
  return peers.every((peer) => !task.dependsOn.includes(peer.id) || touched.has(peer));
}

/** Whether somebody can work on it now. */
export function isWorkable({ column }: BoardTask): boolean {
  return column === 'active' || column === 'todo';
}

/** An entry that names no contract is about the task of that id in any. */
function isAbout(entry: WorkEntry, { id, contract }: Pick<BoardTask, 'id' | 'contract'>): boolean {
  return entry.task === id && (entry.contract ?? contract) === contract;
}

function wasDone({ lastCheck }: ContractProgress, name: string, task: Task): boolean {
  return lastCheck?.tasks.find(({ contract, id }) => contract === name && id === task.id)?.status === 'done';
}

/** A worklog cannot make a contract's task done. Only `check` can say that. `entries` are oldest first. */
export function contractTasks(entries: readonly WorkEntry[], progress: ContractProgress): BoardTask[] {
  const logged = entries.filter(({ path }) => progress.changed.has(path));
  return progress.contracts.flatMap(({ name, contract }) =>
    contract.tasks.map((task) => {
      const last = logged.findLast((entry) => isAbout(entry, { id: task.id, contract: name }));
      const claimed = COLUMNS.get(last?.state);
      const derived = last || progress.touched.has(task) ? 'active' : isReady(task, progress) ? 'todo' : 'waiting';
      const column = claimed && claimed !== 'done' ? claimed : derived;
      const summary = titleOfGoal(task.desc || contract.goal);
      const doneAtLastCheck = (column === 'active' && wasDone(progress, name, task)) || undefined;
      return { id: task.id, column, contract: name, summary, last, doneAtLastCheck };
    }),
  );
}

/** The unfinished tasks that only the worklog knows, newest first. `entries` are oldest first. */
export function loggedTasks(entries: readonly WorkEntry[], assigned: readonly BoardTask[]): BoardTask[] {
  const byTask = groupBy(entries.toReversed(), ({ contract, task }) => JSON.stringify([contract, task]));
  return [...byTask.values()].flatMap(([last]): BoardTask[] => {
    const column = COLUMNS.get(last?.state) ?? 'active';
    if (!last || column === 'done' || assigned.some((task) => isAbout(last, task))) return [];
    return [{ id: last.task, column, contract: last.contract, summary: last.summary, last }];
  });
}

/** Of the tasks that can be worked on, the one that was last worked on here, else the first. */
export function focusOf(tasks: readonly BoardTask[], branch?: string): BoardTask | undefined {
  const workable = tasks.filter(isWorkable);
  const unfinished = workable.filter(({ last, doneAtLastCheck }) => last?.state !== 'done' && !doneAtLastCheck);
  const here = unfinished.filter(({ last }) => last && last.branch === branch);
  const [latest] = here.sort((a, b) => Date.parse(b.last?.at ?? '') - Date.parse(a.last?.at ?? ''));
  return latest ?? unfinished[0] ?? workable[0];
}
