// The events that concern a conversation as a whole: its start, its compaction and its end.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { locate } from '../git/repository.ts';
import type { Answer, HookEvent } from './protocol.ts';
import { openSession } from './session.ts';
import { currentSupervision } from './supervised.ts';

export async function converse(event: HookEvent, home: string, id: string): Promise<Answer | undefined> {
  const supervision = currentSupervision();
  // A supervisor judges each turn itself.
  if ((supervision && event.kind === 'stop') || !existsSync(join(home, '.git'))) return undefined;
  const { root, gitDir } = await locate(home);
  const session = openSession(gitDir, id);
  if (event.kind === 'stop') return (await import('./stop.ts')).atStop(root, session, event.held);

  const { compacted = false } = session.memory;
  if (compacted !== (event.kind === 'compact')) session.remember({ compacted: !compacted });
  if (event.kind === 'compact' || (event.kind === 'prompt' && !compacted)) return undefined;
  const { text, contracts } = await (await import('./briefing.ts')).briefing(root, supervision);
  if (contracts.length > 0) session.remember({ unfinished: contracts });
  return text === undefined ? undefined : { kind: 'brief', text };
}
