import { resolve } from 'node:path';
import { messageOf } from '../model/error.ts';
import { homeOf } from './home.ts';
import { parseObject, textIn } from './payload.ts';
import type { Agent, Answer, Payload } from './protocol.ts';

async function answerTo(agent: Agent, payload: Payload, from: string): Promise<Answer | undefined> {
  const event = agent.read(payload);
  const cwd = resolve(from, textIn(payload.cwd || undefined, ...[payload.workspace_roots].flat()) ?? '');
  if (event.kind === 'other') return undefined;
  const home = homeOf(cwd, from);
  if (event.kind === 'tool') return (await import('./guard/guard.ts')).guard(event.actions, cwd, home);
  const { converse } = await import('./conversation.ts');
  return converse(event, home, textIn(payload.session_id, payload.conversation_id) ?? '');
}

/**
 * Answers one event of an agent's hook protocol. A hook that fails lets the agent go on and tells the person: to
 * refuse every tool would also refuse the repair, and the pull-request check has the last word.
 */
export async function answerHook(
  agent: Agent,
  input: string,
  cwd: string,
): Promise<{ reply?: object; fault?: string }> {
  const payload = parseObject(input);
  let cause = "Standard input does not hold a hook's event as a JSON object.";
  try {
    if (typeof payload?.hook_event_name === 'string')
      return { reply: agent.reply(await answerTo(agent, payload, cwd), payload) };
  } catch (error) {
    cause = messageOf(error);
  }
  const fault = `agent-gate checked nothing. ${cause}`;
  return { reply: agent.reply({ kind: 'notice', text: fault }, payload ?? {}), fault };
}
