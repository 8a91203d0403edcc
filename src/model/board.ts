// What `status --all` answers. Its JSON is described for users in schemas/knowledge.json.
import type { BoardTask, WorkEntry } from './knowledge.ts';
import type { LiveRun } from './supervision.ts';

/** Who has to act next in each state. The board is sorted in this order. */
export const WAITING_FOR = {
  'handed-off': 'person',
  draft: 'person',
  'needs-review': 'person',
  done: 'person',
  'reported-done': 'person',
  waiting: 'person',
  running: 'agent',
  failing: 'agent',
  'in-progress': 'agent',
  'not-started': 'agent',
} as const;

export type WorkState = keyof typeof WAITING_FOR;

/** One contract on one branch. */
export interface BoardRow {
  /** Missing for a handoff on a branch that has no contract. */
  readonly contract?: string;
  readonly goal: string;
  /** Missing for a detached HEAD, and for an issued contract that no branch has taken up. */
  readonly branch?: string;
  /** The root of the working tree that has it checked out. */
  readonly worktree?: string;
  readonly state: WorkState;
  readonly waitingFor: 'person' | 'agent';
  /** Why it is in that state, or what to do about it. */
  readonly detail: string;
  readonly tasks: readonly BoardTask[];
  readonly handoffs: readonly WorkEntry[];
  readonly run?: LiveRun;
}

export interface ProjectBoard {
  readonly version: 1;
  readonly contracts: readonly BoardRow[];
  /** What was left out, and why. */
  readonly notes: readonly string[];
}
