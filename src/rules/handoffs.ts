// `task.blocked`: whoever did the work has said that it cannot go on.
import type { Task } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import type { WorkEntry } from '../model/knowledge.ts';
import { shellWord } from '../model/text.ts';

/** A handoff that names none of the `tasks` is about all of them. */
export function taskBlocked({ id, path, task, summary }: WorkEntry, tasks: readonly Task[]): Observation {
  const named = tasks.filter((one) => one.id === task);
  return {
    rule: 'task.blocked',
    path,
    tasks: named.length > 0 ? named : tasks,
    message: `${named.length > 0 ? `Task ${task}` : 'The work'} is handed off: "${summary}"`,
    remedy: `A person decides. Once it is settled, close it with \`agent-gate log "what was decided" --resumes ${shellWord(id)}\`.`,
  };
}
