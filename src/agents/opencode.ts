// OpenCode has plugins and no hook protocol. Our plugin, hooks/opencode.js, passes its events on in this form.
import { amountIn, objectIn, textIn } from './payload.ts';
import type { Agent } from './protocol.ts';
import { edit, patch, resultEvent, shell, toolEvent } from './tools.ts';

const TOOLS = { write: edit, edit, multiedit: edit, patch, apply_patch: patch, bash: shell };

export const opencode: Agent = {
  title: 'OpenCode',
  commandVariable: 'OPENCODE',
  read({
    hook_event_name: name,
    tool_name,
    tool_input,
    tool_response,
    prompt,
    last_assistant_message,
    stop_hook_active,
  }) {
    if (name === 'session.created') return { kind: 'start' };
    if (name === 'session.compacted') return { kind: 'start', hasForgotten: true };
    if (name === 'chat.message') return { kind: 'prompt', prompt: textIn(prompt) };
    if (name === 'tool.execute.before') return toolEvent(TOOLS, tool_name, tool_input);
    if (name === 'tool.execute.after') return resultEvent(toolEvent(TOOLS, tool_name, tool_input), tool_response);
    if (name !== 'session.idle') return { kind: 'other' };
    return { kind: 'stop', held: stop_hook_active === true, lastWords: textIn(last_assistant_message) };
  },
  contextEvents: ['session.created', 'session.compacted', 'chat.message', 'tool.execute.after'],
  reply(answer) {
    if (!answer) return undefined;
    const { kind, text } = answer;
    return {
      brief: { context: text },
      refuse: { decision: 'deny', reason: text },
      hold: { decision: 'block', reason: text },
      notice: { notice: text },
    }[kind];
  },
  headless: {
    cost: 'turn',
    argv: ({ session, extra }) => [
      'opencode',
      ...['run', '--format', 'json'],
      ...(session ? ['--session', session] : []),
      ...extra,
    ],
    read(message, facts) {
      const part = objectIn(message.part);
      const cost = part.type === 'step-finish' ? amountIn(part.cost) : undefined;
      return {
        session: textIn(message.sessionID, facts.session),
        said: textIn(part.type === 'text' && part.text, facts.said),
        dollars: cost === undefined ? facts.dollars : cost + (facts.dollars ?? 0),
      };
    },
  },
};
