import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf } from '../model/error.ts';
import { projectRoot } from '../system/project-root.ts';
import { claude } from './claude.ts';
import { COPILOT_HOOKS, copilot, isCopilotHook } from './copilot.ts';
import { homeOf } from './home.ts';
import { parseObject, textIn } from './payload.ts';
import type { Action, Agent, Answer, Payload } from './protocol.ts';
import type { Visit } from './worktrees.ts';

export const NO_EVENT = "Standard input does not hold a hook's event as a JSON object.";

/** `from` is where the hook was started, which is what later events name too. */
async function guardTool(
  actions: readonly Action[],
  cwd: string,
  from: string,
  id: string,
): Promise<Answer | undefined> {
  const visits = new Map<string, Visit>();
  const home = homeOf(cwd, from);
  const answer = await (await import('./guard/guard.ts')).guard(actions, cwd, home, visits);
  visits.delete(projectRoot(from));
  if (visits.size > 0 && answer?.kind !== 'refuse') await (await import('./worktrees.ts')).noteVisits(home, id, visits);
  return answer;
}

async function answerTo(agent: Agent, payload: Payload, from: string): Promise<Answer | undefined> {
  const event = agent.read(payload);
  const cwd = resolve(from, textIn(payload.cwd || undefined, ...[payload.workspace_roots].flat()) ?? '');
  if (event.kind === 'other') return undefined;
  const id = textIn(payload.session_id, payload.conversation_id) ?? '';
  if (event.kind === 'tool') return guardTool(event.actions, cwd, from, id);
  return (await import('./conversation.ts')).converse(event, homeOf(cwd, from), id);
}

/** Who has really called the hook. Undefined if the same event also reaches the gate through that agent's own hook. */
function callerOf(named: Agent, cwd: string): Agent | undefined {
  if (named !== claude || !isCopilotHook(process.env)) return named;
  return existsSync(join(projectRoot(cwd), COPILOT_HOOKS)) ? undefined : copilot;
}

/**
 * Answers one event of an agent's hook protocol. A hook that fails lets the agent go on and tells the person: to
 * refuse every tool would also refuse the repair, and the pull-request check has the last word.
 */
export async function answerHook(
  named: Agent,
  input: string,
  cwd: string,
): Promise<{ reply?: object; fault?: string }> {
  const agent = callerOf(named, cwd);
  if (!agent) return {};
  // On Windows, Cursor sends two byte order marks.
  const sent = parseObject(input.trimStart());
  const payload = sent && (agent.withUsualNames?.(sent) ?? sent);
  let cause = NO_EVENT;
  try {
    if (typeof payload?.hook_event_name === 'string')
      return { reply: agent.reply(await answerTo(agent, payload, cwd), payload) };
  } catch (error) {
    cause = messageOf(error);
  }
  const fault = `agent-gate checked nothing. ${cause}`;
  return { reply: agent.reply({ kind: 'notice', text: fault }, payload ?? {}), fault };
}
