// The state of one contract's work. Only a stored result of `check` makes it `done`: a record can only report that.
import type { WorkState } from '../../model/board.ts';
import type { BoardTask, WorkEntry } from '../../model/knowledge.ts';
import type { LiveRun } from '../../model/supervision.ts';
import { isWorkable } from '../../records/worklog/board.ts';
import { describeRun } from '../../report/status.ts';
import { describeFinding, tasksToStart, workableErrors } from '../records/next-action.ts';
import type { Situation } from '../records/situation.ts';

export interface WorkFacts {
  readonly situation: Situation;
  readonly tasks: readonly BoardTask[];
  readonly handoffs: readonly WorkEntry[];
  readonly run?: LiveRun;
  /** Why the contract cannot be used as it is, if nobody has frozen it. */
  readonly unfrozen?: string;
  /** Whether any task's scope has changed. */
  readonly isStarted: boolean;
  /** The newest record about the contract is an Experience which says that it was done. */
  readonly isRecordedAsDone: boolean;
}

type Standing = readonly [state: WorkState, detail: string];

const FINISHED_STATES = ['done', 'ready', 'in-review'];

function isReportedDone({ situation, tasks, isRecordedAsDone }: WorkFacts): boolean {
  const isLoggedAsDone = tasks.every(({ last }) => FINISHED_STATES.includes(last?.state ?? ''));
  const allTouched = tasksToStart(situation, tasks).length === 0;
  return !situation.lastCheck && allTouched && (isRecordedAsDone || isLoggedAsDone);
}

function describeWait(tasks: readonly BoardTask[]): string {
  const waits = tasks.flatMap(({ id, last }) => (last ? `${id} is ${last.state}: ${last.summary}` : []));
  return waits.join('; ');
}

export function stateOf(facts: WorkFacts): Standing {
  const { situation, tasks, handoffs, run, unfrozen, isStarted } = facts;
  const [handoff] = handoffs;
  if (run) return ['running', describeRun(run)];
  if (handoff) return ['handed-off', handoff.summary];
  if (unfrozen) return ['draft', unfrozen];
  if (situation.lastCheck?.done) return ['done', 'The last full check passed. It can be merged.'];

  const [toStart] = tasksToStart(situation, tasks);
  const [error] = workableErrors(situation, tasks).filter(({ rule }) => rule !== 'task.untouched');
  const review = situation.findings.find(({ level }) => level === 'review');
  if (!isStarted && toStart && tasks.every(({ last }) => !last)) return ['not-started', toStart.message];
  if (error) return ['failing', describeFinding(error)];
  if (review && situation.lastCheck?.verdict === 'review') return ['needs-review', describeFinding(review)];
  if (isStarted && isReportedDone(facts))
    return ['reported-done', 'A record says that it is done, which proves nothing. Run `agent-gate check`.'];
  if (!tasks.some(isWorkable)) return ['waiting', describeWait(tasks)];
  const logged = tasks.filter(isWorkable).find(({ last }) => last?.next)?.last?.next;
  return ['in-progress', toStart?.message ?? logged ?? 'No full check of these files is stored.'];
}
