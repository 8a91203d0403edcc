// What records add to the answer at a stop. They never decide whether the agent is held back.
import { addSetbacks } from '../../gate/records/setbacks.ts';
import { messageOf } from '../../model/error.ts';
import type { Answer } from '../protocol.ts';
import type { Session } from '../session.ts';
import { contractsOf, type StopVerdict } from '../stop-verdict.ts';
import { keepsRecords, LESSON_REQUEST, noteFailure } from './ask.ts';
import { failuresIn } from './failures.ts';
import { addPending, type Reader } from './memory.ts';

export interface Stopping {
  readonly session: Session;
  readonly reader: Reader;
  /** The agent is only still working because an earlier stop was held back. */
  readonly held: boolean;
  readonly lastWords?: string;
}

async function withLessons(hold: Answer, verdict: StopVerdict, { reader }: Stopping): Promise<Answer> {
  const { change, requirements, report } = verdict;
  const failures = failuresIn(report, contractsOf(requirements));
  if (failures.length === 0) return hold;
  noteFailure(
    reader,
    report.contracts.map(({ name }) => name),
  );
  const lessons = await (await import('./offer.ts')).lessonsAtFailure(reader, change.repository.root, failures);
  return lessons ? { ...hold, text: `${hold.text}\n\n${lessons}` } : hold;
}

/** An agent that stops reads no more, so it gets the request for a lesson with its next prompt. */
async function captureNotes(verdict: StopVerdict, { session, reader, lastWords }: Stopping): Promise<string[]> {
  const { capture } = await import('./capture.ts');
  const { note, tree, asksForLesson } = await capture(verdict, session, reader, lastWords);
  // The new record is no new attempt by the agent.
  if (tree && session.memory.tree === verdict.tree) session.remember({ tree });
  if (asksForLesson) addPending(reader, `agent-gate: ${LESSON_REQUEST}`);
  return [...(note ? [note] : []), ...(asksForLesson ? [LESSON_REQUEST] : [])];
}

/** `answer` is what has been decided from the verdict alone. */
export async function withRecords(
  answer: Answer | undefined,
  verdict: StopVerdict,
  stopping: Stopping,
): Promise<Answer | undefined> {
  const { change, requirements, report } = verdict;
  const { session } = stopping;
  try {
    if (!keepsRecords(change.repository.root, requirements.policy)) return answer;
    if (report.verdict === 'fail') session.remember({ setbacks: addSetbacks(session.memory.setbacks ?? [], report) });
    if (answer?.kind === 'hold') return await withLessons(answer, verdict, stopping);
    return withNotes(answer, await captureNotes(verdict, stopping));
  } catch (error) {
    return answer?.kind === 'hold' ? answer : withNotes(answer, [`no Experience was kept. ${messageOf(error)}`]);
  }
}

function withNotes(notice: Answer | undefined, notes: readonly string[]): Answer | undefined {
  const lines = [...(notice ? [notice.text] : []), ...notes.map((note) => `agent-gate: ${note}`)];
  return lines.length > 0 ? { kind: 'notice', text: lines.join('\n') } : undefined;
}
