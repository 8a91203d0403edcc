import type { Contract, Task } from '../model/contract.ts';
import type { GradedObservation } from '../model/finding.ts';
import type { TaskStatus } from '../model/report.ts';

/** `task` and every task that it depends on, directly or not. */
export function withDependencies(task: Task, { tasks }: Contract): Set<Task> {
  const needed = new Set([task]);
  for (const { dependsOn } of needed) {
    for (const other of tasks) if (dependsOn.includes(other.id)) needed.add(other);
  }
  return needed;
}

/**
 * Done takes evidence, never the absence of a complaint: `proven` holds the tasks that were touched and whose
 * commands were seen to pass. `findings` have their built-in levels, as a policy can silence a failure but not undo it.
 */
export function taskStatuses(
  contract: Contract,
  proven: ReadonlySet<Task>,
  findings: readonly GradedObservation[],
): TaskStatus[] {
  const held = (level: GradedObservation['level']): Set<Task> =>
    new Set(findings.filter((finding) => finding.level === level).flatMap(({ tasks = [] }) => tasks));
  const [failed, waiting] = [held('error'), held('review')];
  const handedOff = new Set(findings.flatMap(({ rule, tasks = [] }) => (rule === 'task.blocked' ? tasks : [])));
  const passes = (task: Task): boolean =>
    proven.has(task) && ![failed, waiting, handedOff].some((set) => set.has(task));
  return contract.tasks.map((task) => {
    if (failed.has(task)) return 'failed';
    return passes(task) && [...withDependencies(task, contract)].every(passes) ? 'done' : 'pending';
  });
}
