// Which lessons one reader has been shown. A subagent shares its conversation's id, and reads none of its text.
import { checksumOf } from '../../model/checksum.ts';
import { type Note, openNote } from '../state.ts';

export interface LessonMemory {
  /** The ids of the lessons that the agent has in its context. */
  readonly shown?: readonly string[];
  /** The ids of all the skills that it has been shown. A compaction does not clear these. */
  readonly skills?: readonly string[];
  /** The files and failures for which lessons were shown, as checksums. */
  readonly occasions?: readonly string[];
  readonly hasPrompt?: boolean;
  /** Text that waits for an event whose answer can reach the agent. */
  readonly pending?: string;
  /** The contracts of which a command was seen to fail, and those for which a lesson has been asked. */
  readonly failed?: readonly string[];
  readonly asked?: readonly string[];
}

export type Reader = Note<LessonMemory>;

export function openReader(gitDir: string, conversation: string, subagent = ''): Reader {
  return openNote(gitDir, `sessions/${checksumOf(conversation + subagent)}-lessons`);
}

export function union(known: readonly string[] = [], more: readonly string[] = []): string[] {
  return [...new Set([...known, ...more])];
}

export function addPending(reader: Reader, text: string): void {
  const { pending } = reader.memory;
  if (!pending?.includes(text)) reader.remember({ pending: pending ? `${pending}\n\n${text}` : text });
}

/** Nothing is returned unless it can be marked as taken, or it would come again with every event. */
export function takePending(reader: Reader): string | undefined {
  const { pending } = reader.memory;
  return pending && reader.remember({ pending: undefined }) ? pending : undefined;
}
