import { sha256 } from '../model/digest.ts';
import { keepNote, recallNote } from './state.ts';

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
}

export interface Session {
  readonly memory: Memory;
  /** False if it could not be stored. */
  remember(changes: Memory): boolean;
}

export function openSession(gitDir: string, id: string): Session {
  const name = `sessions/${sha256(id).slice(0, 16)}`;
  const memory = recallNote<Memory>(gitDir, name, '') ?? {};
  return { memory, remember: (changes) => keepNote(gitDir, name, '', Object.assign(memory, changes)) };
}
