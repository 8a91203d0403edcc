// Where things stand. It is derived on each run from the contracts, the change and the records, and runs no command.

import type { BoardTask, Status } from '../../model/knowledge.ts';
import { count } from '../../model/text.ts';
import { contractTasks, focusOf, loggedTasks } from '../../records/worklog/board.ts';
import { withoutMerged } from '../../records/worklog/merged.ts';
import type { WorklogSummary } from '../../records/worklog/summary.ts';
import { withJudgement } from '../check.ts';
import type { CheckContext } from '../judge/context.ts';
import type { Judgement } from '../judge/judge.ts';
import { lastCheckFiles } from '../last-check.ts';
import { liveRun } from './live-run.ts';
import { nextAction } from './next-action.ts';
import { type Situation, situationOf, unjudged } from './situation.ts';

export interface StatusRequest {
  readonly base?: string;
}

export interface StatusOfTree {
  readonly status: Status;
  /** Missing where there is no repository, or the change cannot be judged. */
  readonly judged?: {
    /** The id of the working tree. */
    readonly tree: string;
    readonly terms: Pick<CheckContext, 'policy' | 'contracts'> & { readonly fork?: string };
    readonly lastCheckFiles: readonly string[];
  };
}

function statusOf(situation: Situation, worklog: WorklogSummary, tasks: readonly BoardTask[]): Status {
  const { branch, changed } = situation;
  const { handoffs, wiskHandoffs, learning, nextInRun, unreadable } = worklog;
  const focus = focusOf(tasks, branch);

  const ownHandoffs = handoffs.filter(({ path }) => changed.has(path) && !wiskHandoffs.includes(path));
  const next = nextAction(situation, { focus, tasks, handoffs, learning, ownHandoffs, nextInRun });
  const notes = [
    ...situation.notes,
    ...(unreadable > 0 ? [`${count(unreadable, 'record')} cannot be read: run \`agent-gate lint\`.`] : []),
  ];
  return { version: 1, branch, focus, tasks, handoffs, learning, next, notes };
}

async function judgedStatus(judgement: Judgement, worklog: WorklogSummary): Promise<StatusOfTree> {
  const { change, policy, contracts } = judgement.context;
  const situation = await situationOf(judgement);
  const assigned = contractTasks(worklog.latest, situation);
  const others = await withoutMerged(loggedTasks(worklog.latest, assigned), change);
  const status = statusOf(situation, worklog, [...assigned, ...others]);
  const terms = { policy, contracts, fork: change.forkCommit };
  return {
    status: { ...status, run: liveRun(change.repository.gitDir) },
    judged: { tree: change.head.id, terms, lastCheckFiles: lastCheckFiles(judgement.context) },
  };
}

/** For a caller that has read the records already. */
export async function statusWith(cwd: string, { base }: StatusRequest, worklog: WorklogSummary): Promise<StatusOfTree> {
  try {
    const request = { cwd, base, checkMode: 'static', hook: true } as const;
    return await withJudgement(request, (judgement) => judgedStatus(judgement, worklog));
  } catch (error) {
    if (base !== undefined) throw error;
    return { status: statusOf(unjudged(error), worklog, loggedTasks(worklog.latest, [])) };
  }
}

export async function status(cwd: string, request: StatusRequest = {}): Promise<Status> {
  const [{ openRecords }, { summariseWorklog }, { activeSkills }] = await Promise.all([
    import('../../records/commands/project-records.ts'),
    import('../../records/worklog/summary.ts'),
    import('../../records/worklog/active-skills.ts'),
  ]);
  const project = await openRecords(cwd);
  const [{ status }, skills] = await Promise.all([
    summariseWorklog(project).then((summary) => statusWith(cwd, request, summary)),
    activeSkills(project.index),
  ]);
  return { ...status, skills };
}
