// Chooses the one thing to do next. It is never a task that waits.

import type { Finding } from '../../model/finding.ts';
import {
  type BoardTask,
  type LearningPass,
  type NextAction,
  type Status,
  UNASSIGNED,
  type WorkEntry,
} from '../../model/knowledge.ts';
import { count, listSome } from '../../model/text.ts';
import { isWorkable } from '../../records/worklog/board.ts';
import { placeOf } from '../../report/text.ts';
import { closingCommand } from '../../rules/handoffs.ts';
import { howToRecord } from '../../rules/records.ts';
import type { Situation } from './situation.ts';

export interface Board extends Pick<Status, 'focus' | 'tasks' | 'handoffs' | 'learning'> {
  /** The handoffs that the change holds. */
  readonly ownHandoffs: readonly WorkEntry[];
  /** What an open wisk run demands. */
  readonly nextInRun?: NextAction;
}

const CHECK = { requirement: 'check', message: 'Run `agent-gate check` to prove that the work is done.' };
const MERGE = { requirement: 'merge', message: 'Open a pull request. Its check has the last word.' };
const COMMIT_AND_MERGE = {
  requirement: 'merge',
  message: 'Commit the work, and open a pull request. Its check has the last word.',
};
/** These only say that a task is not finished. */
const UNFINISHED_RULES: readonly string[] = ['task.untouched', 'task.unproven', 'verify.failed', 'vault.failed'];

function resume({ id, summary, next }: WorkEntry): NextAction {
  return {
    requirement: 'handoff',
    message: `Handed off: "${summary}". ${next ?? ''} Then log the next step with \`--resumes ${id}\`.`,
  };
}

function resumeOwn(handoff: WorkEntry, { contracts, branch }: Situation, { handoffs }: Board): NextAction {
  const command = closingCommand(handoff, { handoffs, contracts, branch });
  return {
    requirement: 'handoff',
    message: `Handed off: "${handoff.summary}". ${handoff.next ?? ''} Then run \`${command}\`.`,
  };
}

export function describeFinding(finding: Finding): string {
  return `${placeOf(finding) || finding.rule}: ${finding.message} ${finding.remedy}`;
}

function mend(finding: Finding): NextAction {
  return { requirement: finding.rule, message: describeFinding(finding) };
}

/** The errors that somebody can mend now. `assigned` are the tasks of the contracts. */
export function workableErrors({ findings }: Situation, assigned: readonly BoardTask[]): Finding[] {
  const workable = new Set(assigned.filter(isWorkable).map(({ id }) => id));
  return findings.filter(({ level, rule, tasks = [] }) => {
    const onlyWaits = UNFINISHED_RULES.includes(rule) && tasks.length > 0 && !tasks.some((id) => workable.has(id));
    return level === 'error' && !onlyWaits;
  });
}

export function tasksToStart({ contracts, touched }: Situation, assigned: readonly BoardTask[]): NextAction[] {
  const canStart = (name: string, id: string): boolean =>
    assigned.some((task) => task.contract === name && task.id === id && isWorkable(task));
  return contracts.flatMap(({ name, contract }) =>
    contract.tasks
      .filter((task) => !touched.has(task) && canStart(name, task.id))
      .map(({ id, desc, scope }) => ({
        requirement: `task:${id}`,
        message: `Do ${id}${desc && `, "${desc}"`}, in ${listSome(scope)}.`,
      })),
  );
}

function unmet(situation: Situation, assigned: readonly BoardTask[]): NextAction[] {
  const { lastCheck, missingRecords, findings } = situation;
  if (lastCheck?.done) return [situation.isReadyToMerge ? MERGE : COMMIT_AND_MERGE];
  const records = missingRecords.map((type) => ({
    requirement: `record:${type}`,
    message: `The contract asks for a ${type} record. ${howToRecord(type)}`,
  }));
  const canBeChecked = !lastCheck && assigned.some(isWorkable);
  const reviews = findings.filter(({ level }) => level === 'review').map(mend);
  return [...tasksToStart(situation, assigned), ...records, ...(canBeChecked ? [CHECK] : []), ...reviews];
}

function carryOn(focus?: BoardTask): NextAction | undefined {
  if (!focus?.last?.next) return undefined;
  return { requirement: `task:${focus.id}`, message: focus.last.next };
}

function learn({ pass, read }: LearningPass): NextAction {
  const type = pass === 'wiki' ? 'WikiEntry' : 'SkillProposal';
  const how = `\`agent-gate record ${type} --title … --source EXPERIENCE…\``;
  const orElse = pass === 'wiki' ? ' `agent-gate run --learn` has an agent do that.' : '';
  return {
    requirement: `learning:${pass}`,
    message: `Read the ${count(read.length, 'new experience')}, and keep what they teach with ${how}.${orElse}`,
  };
}

function idle({ focus, tasks }: Board): NextAction {
  if (focus) {
    const subject = focus.id === UNASSIGNED ? 'the work' : focus.id;
    return {
      requirement: `task:${focus.id}`,
      message: `Go on with ${subject}, and log what comes next with \`--next\`.`,
    };
  }
  const allWait = 'Every open task is blocked or waiting. A new log entry for one takes it up again.';
  return { requirement: 'none', message: tasks.length > 0 ? allWait : 'Nothing is waiting to be done.' };
}

export function nextAction(situation: Situation, board: Board): NextAction {
  const assigned = board.tasks.filter(({ contract }) => situation.contracts.some(({ name }) => name === contract));
  const candidates = [
    ...board.ownHandoffs.map((handoff) => resumeOwn(handoff, situation, board)),
    ...workableErrors(situation, assigned).map(mend),
    board.nextInRun,
    ...unmet(situation, assigned),
    carryOn(board.focus),
    ...board.handoffs.map(resume),
    ...board.learning.filter(({ due }) => due).map(learn),
  ];
  return candidates.find(Boolean) ?? idle(board);
}
