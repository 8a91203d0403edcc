// Where each task stands, by its contract and by what was logged about it.

import type { ActiveContract, Task } from '../../model/contract.ts';
import type { BoardTask, WorkEntry } from '../../model/knowledge.ts';
import { titleOfGoal } from '../../model/text.ts';
import { byTask } from './score.ts';

/** What git says of the branch's contracts. */
export interface ContractProgress {
  readonly contracts: readonly ActiveContract[];
  readonly touched: ReadonlySet<Task>;
  /** The paths that the change holds. Task ids repeat from one contract to the next, so older entries are not about these. */
  readonly changed: ReadonlySet<string>;
}

const COLUMNS = new Map<string | undefined, BoardTask['column']>([
  ['blocked', 'blocked'],
  ['waiting', 'waiting'],
  ['paused', 'waiting'],
  ['in-review', 'waiting'],
  ['done', 'done'],
]);

export function isReady(task: Task, { contracts, touched }: ContractProgress): boolean {
  const peers = contracts.find(({ contract }) => contract.tasks.includes(task))?.contract.tasks ?? [];
  return peers.every((peer) => !task.dependsOn.includes(peer.id) || touched.has(peer));
}

/** A worklog cannot make a contract's task done. Only `check` can say that. */
function contractTasks(entries: readonly WorkEntry[], assignment: ContractProgress): BoardTask[] {
  const logged = byTask(entries.filter(({ path }) => assignment.changed.has(path)));
  return assignment.contracts.flatMap(({ name, contract }) =>
    contract.tasks.map((task) => {
      const last = logged.get(task.id)?.at(-1);
      const claimed = COLUMNS.get(last?.state);
      const derived = last || assignment.touched.has(task) ? 'active' : isReady(task, assignment) ? 'todo' : 'waiting';
      const column = claimed && claimed !== 'done' ? claimed : derived;
      return { id: task.id, column, contract: name, summary: titleOfGoal(task.desc || contract.goal), last };
    }),
  );
}

/** The contracts' tasks in their order, then the other unfinished ones, newest first. `entries` are oldest first. */
export function boardOf(entries: readonly WorkEntry[], assignment: ContractProgress): BoardTask[] {
  const assigned = contractTasks(entries, assignment);
  const others = [...byTask(entries.toReversed())].flatMap(([id, [last]]): BoardTask[] => {
    const column = COLUMNS.get(last?.state) ?? 'active';
    return last && column !== 'done' && !assigned.some((task) => task.id === id)
      ? [{ id, column, summary: last.summary, last }]
      : [];
  });
  return [...assigned, ...others];
}

/** What was last worked on here, else the first of the contract's tasks that can be. */
export function focusOf(tasks: readonly BoardTask[], branch?: string): BoardTask | undefined {
  const here = tasks.filter(({ last }) => last && last.branch === branch && last.state !== 'done');
  const [latest] = here.sort((a, b) => Date.parse(b.last?.at ?? '') - Date.parse(a.last?.at ?? ''));
  const open = tasks.filter(({ column }) => column === 'active' || column === 'todo');
  return latest ?? open.find(({ last }) => last?.state !== 'done') ?? open[0];
}
