// The events that concern a conversation as a whole: its start, its compaction and its end.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { locate } from '../git/repository.ts';
import type { Answer, HookEvent } from './protocol.ts';
import { openSession } from './session.ts';
import { currentSupervision } from './supervised.ts';
import { changedWorktrees } from './worktrees.ts';

/** The first working tree that holds the agent back has the word, else the first with something to say. */
async function stopIn(roots: readonly string[], id: string, held: boolean): Promise<Answer | undefined> {
  const { atStop } = await import('./stop.ts');
  const answers: Answer[] = [];
  for (const root of new Set(roots)) {
    const answer = await atStop(root, openSession((await locate(root)).gitDir, id), held);
    const place = root === roots[0] ? '' : `In the worktree ${root}:\n`;
    if (answer) answers.push({ ...answer, text: place + answer.text });
    if (answer?.kind === 'hold') return answers.at(-1);
  }
  return answers[0];
}

export async function converse(event: HookEvent, home: string, id: string): Promise<Answer | undefined> {
  const supervision = currentSupervision();
  // A supervisor judges each turn itself.
  if ((supervision && event.kind === 'stop') || !existsSync(join(home, '.git'))) return undefined;
  const { root, gitDir, commonDir } = await locate(home);
  if (event.kind === 'stop') return stopIn([root, ...(await changedWorktrees(commonDir, id))], id, event.held);

  const session = openSession(gitDir, id);
  const { compacted = false } = session.memory;
  if (compacted !== (event.kind === 'compact')) session.remember({ compacted: !compacted });
  if (event.kind === 'compact' || (event.kind === 'prompt' && !compacted)) return undefined;
  const { text, contracts } = await (await import('./briefing.ts')).briefing(root, supervision);
  if (contracts.length > 0) session.remember({ unfinished: contracts });
  return text === undefined ? undefined : { kind: 'brief', text };
}
