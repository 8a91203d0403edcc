import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf } from '../model/error.ts';
import { projectRoot } from '../system/project-root.ts';
import { claude } from './claude.ts';
import type { Conversation } from './conversation.ts';
import { COPILOT_HOOKS, copilot, isCopilotHook } from './copilot.ts';
import type { Reach } from './guard/guard.ts';
import { homeOf } from './home.ts';
import { addPending, openReader, type Reader, takePending } from './lessons/memory.ts';
import { parseObject, textIn } from './payload.ts';
import type { Action, Agent, Answer, HookEvent, Payload } from './protocol.ts';
import { gitDirOf } from './state.ts';

export const NO_EVENT = "Standard input does not hold a hook's event as a JSON object.";

/** Where an event comes from. */
interface Origin {
  readonly id: string;
  readonly cwd: string;
  /** Where the hook was started, which is what later events name too. */
  readonly from: string;
  readonly home: string;
}

async function lessonsBefore(written: Reach['written'], reader: Reader): Promise<Answer | undefined> {
  const [first] = written;
  if (!first) return undefined;
  const paths = written.filter(({ root }) => root === first.root).map(({ path }) => path);
  const text = await (await import('./lessons/offer.ts')).lessonsAtEdit(reader, first.root, [...new Set(paths)]);
  return text === undefined ? undefined : { kind: 'brief', text };
}

async function beforeTool(actions: readonly Action[], origin: Origin, reader?: Reader): Promise<Answer | undefined> {
  const { id, cwd, from, home } = origin;
  const reach: Reach = { visits: new Map(), written: [] };
  const answer = await (await import('./guard/guard.ts')).guard(actions, cwd, home, reach);
  if (answer?.kind === 'refuse') return answer;
  reach.visits.delete(projectRoot(from));
  if (reach.visits.size > 0) await (await import('./worktrees.ts')).noteVisits(home, id, reach.visits);
  return answer ?? (reader && lessonsBefore(reach.written, reader));
}

async function answerIn(conversation: Conversation, event: HookEvent, origin: Origin): Promise<Answer | undefined> {
  if (event.kind === 'other') return undefined;
  if (event.kind === 'tool') return beforeTool(event.actions, origin, conversation.reader);
  const { stop, converse } = await import('./conversation.ts');
  return event.kind === 'stop' ? stop(event, conversation) : converse(event, conversation);
}

/** Keeps a `brief` that this event cannot carry for one that can. */
function deliver(answer: Answer | undefined, reader: Reader, carriesContext: boolean): Answer | undefined {
  if (answer && answer.kind !== 'brief') return answer;
  if (!carriesContext) {
    if (answer) addPending(reader, answer.text);
    return undefined;
  }
  const text = [takePending(reader), answer?.text].filter(Boolean).join('\n\n');
  return text === '' ? undefined : { kind: 'brief', text };
}

async function answerTo(agent: Agent, payload: Payload, from: string): Promise<Answer | undefined> {
  const event = agent.read(payload);
  if (event.kind === 'other') return undefined;
  const cwd = resolve(from, textIn(payload.cwd || undefined, ...[payload.workspace_roots].flat()) ?? '');
  const id = textIn(payload.session_id, payload.conversation_id) ?? '';
  const home = homeOf(cwd, from);
  const origin = { id, cwd, from, home };
  const gitDir = gitDirOf(home);
  if (gitDir === undefined) return event.kind === 'tool' ? beforeTool(event.actions, origin) : undefined;
  const reader = openReader(gitDir, id, textIn(payload.agent_id));
  const answer = await answerIn({ id, home, gitDir, reader }, event, origin);
  return deliver(answer, reader, agent.contextEvents.includes(`${payload.hook_event_name}`));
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
