import type { Setback } from '../gate/records/setbacks.ts';
import { checksumOf } from '../model/checksum.ts';
import { type Note, openNote } from './state.ts';

/** What the hooks have already said in one conversation. */
export interface Memory {
  /** Stops held back in a row, and how many of those were on `tree`. */
  readonly holds?: number;
  readonly repeats?: number;
  readonly tree?: string;
  /** The contracts that governed the work when it was last seen unfinished. */
  readonly unfinished?: readonly string[];
  readonly mentioned?: readonly string[];
  /** The conversation was compacted, and has not been briefed since. */
  readonly compacted?: boolean;
  /** The other worktrees that tool calls have reached, each with its state before that. */
  readonly worktrees?: Readonly<Record<string, string>>;
  /** The id of the working tree when the agent was first briefed on a contract. */
  readonly treeAtStart?: string;
  /** The errors of earlier stops, for the Experience. */
  readonly setbacks?: readonly Setback[];
  /** The verdicts of which an Experience has been written. */
  readonly captured?: readonly string[];
}

export type Session = Note<Memory>;

export function openSession(gitDir: string, id: string): Session {
  return openNote<Memory>(gitDir, `sessions/${checksumOf(id)}`);
}
