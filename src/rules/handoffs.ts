// `task.blocked`: whoever did the work has said that it cannot go on.
import { type ActiveContract, tasksOf } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import { UNASSIGNED, type WorkEntry } from '../model/knowledge.ts';
import { isUnder, KNOWLEDGE_FOLDER } from '../model/layout.ts';
import { shellWord } from '../model/text.ts';

interface Work {
  readonly handoffs: readonly WorkEntry[];
  readonly contracts: readonly ActiveContract[];
  readonly branch?: string;
}

/** The fewest flags with which `log` closes this handoff, and leaves the others of the change open. */
function closingFlags(handoff: WorkEntry, { handoffs, contracts, branch }: Work): string {
  const { id, path, task, contract } = handoff;
  // Another tool's handoff, and one for another branch or contract, must be named.
  const isFoundByLog =
    isUnder(KNOWLEDGE_FOLDER, path) &&
    handoff.branch === branch &&
    (contract === undefined || contracts.some(({ name }) => name === contract));
  const others = handoffs.filter((other) => other !== handoff);
  if (isFoundByLog && others.length === 0) return '';
  const isToldByTask = task !== UNASSIGNED && others.every((other) => ![task, UNASSIGNED].includes(other.task));
  return isFoundByLog && isToldByTask ? ` --task ${shellWord(task)}` : ` --resumes ${shellWord(id)}`;
}

export function closingCommand(handoff: WorkEntry, work: Work): string {
  return `agent-gate log "what was decided"${closingFlags(handoff, work)}`;
}

/** A handoff that names none of the contracts' tasks is about all of them. */
export function tasksBlocked(
  handoffs: readonly WorkEntry[],
  contracts: readonly ActiveContract[],
  branch?: string,
): Observation[] {
  const tasks = tasksOf(contracts);
  return handoffs.map((handoff) => {
    const { path, task, summary } = handoff;
    const named = tasks.filter(({ id }) => id === task);
    const command = closingCommand(handoff, { handoffs, contracts, branch });
    return {
      rule: 'task.blocked',
      path,
      tasks: named.length > 0 ? named : tasks,
      message: `${named.length > 0 ? `Task ${task}` : 'The work'} is handed off: "${summary}"`,
      remedy: `A person decides, and then closes it with \`${command}\`. A signed waiver closes it too.`,
    };
  });
}
