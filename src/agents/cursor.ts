import { parseObject, textIn } from './payload.ts';
import { type Agent, type HookEvent, PATIENCE } from './protocol.ts';
import { edit, matcherFor, remove, resultEvent, systemShell, toolEvent } from './tools.ts';

const FILE_TOOLS = { Write: edit, StrReplace: edit, Edit: edit, Delete: remove };
const TOOLS = { ...FILE_TOOLS, Shell: systemShell };
const EVENTS = new Map<unknown, HookEvent>([
  ['sessionStart', { kind: 'start' }],
  ['preCompact', { kind: 'compact' }],
]);

export const cursor: Agent = {
  title: 'Cursor',
  commandVariable: 'CURSOR_AGENT',
  read(payload) {
    const { hook_event_name: name, status = 'completed' } = payload;
    if (name === 'beforeShellExecution') return { kind: 'tool', actions: systemShell(payload) };
    const tool = (): HookEvent => toolEvent(TOOLS, payload.tool_name, payload.tool_input);
    if (name === 'preToolUse') return tool();
    if (name === 'postToolUse')
      return resultEvent(tool(), parseObject(textIn(payload.tool_output)) ?? payload.tool_output);
    if (name === 'beforeSubmitPrompt') return { kind: 'prompt', prompt: textIn(payload.prompt) };
    // A person who pressed stop is not to be overruled.
    if (name === 'stop' && status === 'completed') return { kind: 'stop', held: Number(payload.loop_count) > 0 };
    return EVENTS.get(name) ?? { kind: 'other' };
  },
  contextEvents: ['sessionStart', 'postToolUse'],
  reply(answer, { hook_event_name: name }) {
    if (name === 'beforeSubmitPrompt') return { continue: true, user_message: answer?.text };
    if (!answer) return {};
    const { kind, text } = answer;
    return {
      brief: { additional_context: text },
      refuse: { permission: 'deny', user_message: text, agent_message: text },
      hold: { followup_message: text },
      notice: { user_message: text },
    }[kind];
  },
  settings: {
    path: '.cursor/hooks.json',
    defaults: { version: 1 },
    shells: { posix: 'sh', windows: 'powershell' },
    hooks: (command) => ({
      sessionStart: { command, timeout: PATIENCE.quick },
      beforeSubmitPrompt: { command, timeout: PATIENCE.quick },
      preCompact: { command, timeout: PATIENCE.quick },
      postToolUse: { command, timeout: PATIENCE.quick },
      preToolUse: { command, timeout: PATIENCE.quick, matcher: matcherFor(FILE_TOOLS) },
      beforeShellExecution: { command, timeout: PATIENCE.quick },
      stop: { command, timeout: PATIENCE.stop },
    }),
  },
};
