// GitHub Copilot's CLI and cloud agent. Hooks that are named as Claude Code's get events in nearly its form.
import { objectIn, parseObject, textIn } from './payload.ts';
import { type Agent, type HookEvent, PATIENCE, type Payload } from './protocol.ts';
import { edit, matcherFor, patch, powershell, shell, systemShell, toolEvent } from './tools.ts';

export const COPILOT_HOOKS = '.github/hooks/agent-gate.json';

const TOOLS = {
  Bash: systemShell,
  Write: edit,
  Edit: edit,
  bash: shell,
  powershell,
  create: edit,
  edit,
  apply_patch: patch,
};
const EVENTS = new Map<unknown, HookEvent>([
  ['SessionStart', { kind: 'start' }],
  ['PreCompact', { kind: 'compact' }],
  ['PostToolUse', { kind: 'prompt' }],
]);
/** A hook with a name such as `preToolUse` gets no name in its event. The first of these fields that it has tells. */
const EVENT_BY_FIELD = [
  ['toolResult', 'PostToolUse'],
  ['toolName', 'PreToolUse'],
  ['stopReason', 'Stop'],
  ['trigger', 'PreCompact'],
  ['source', 'SessionStart'],
] as const;

function withUsualNames(payload: Payload): Payload {
  if (payload.hook_event_name !== undefined) return payload;
  const { sessionId, toolName, toolArgs } = payload;
  return {
    ...payload,
    hook_event_name: EVENT_BY_FIELD.find(([field]) => field in payload)?.[1],
    session_id: sessionId,
    tool_name: toolName,
    tool_input: parseObject(textIn(toolArgs)) ?? toolArgs,
  };
}

/** The CLI also runs the hooks in Claude Code's settings. It sets this variable for hooks, and not for its tools. */
export function isCopilotHook(env: NodeJS.ProcessEnv): boolean {
  return env.COPILOT_PROJECT_DIR !== undefined;
}

export const copilot: Agent = {
  title: 'GitHub Copilot',
  commandVariable: 'COPILOT_CLI',
  withUsualNames,
  read({ hook_event_name: name, tool_name, tool_input, stop_hook_active }) {
    if (name === 'PreToolUse') return toolEvent(TOOLS, tool_name, tool_input);
    if (name === 'Stop') return { kind: 'stop', held: stop_hook_active === true };
    return EVENTS.get(name) ?? { kind: 'other' };
  },
  reply(answer) {
    if (!answer) return undefined;
    const { kind, text } = answer;
    return {
      brief: { additionalContext: text },
      refuse: { permissionDecision: 'deny', permissionDecisionReason: text },
      hold: { decision: 'block', reason: text },
      notice: { systemMessage: text },
    }[kind];
  },
  settings: {
    path: COPILOT_HOOKS,
    defaults: { version: 1 },
    shells: { posix: 'bash', windows: 'powershell' },
    hooks(command) {
      const entry = (timeoutSec: number): object => ({
        type: 'command',
        bash: command,
        powershell: command,
        timeoutSec,
      });
      return {
        SessionStart: entry(PATIENCE.quick),
        PreCompact: entry(PATIENCE.quick),
        PostToolUse: entry(PATIENCE.quick),
        PreToolUse: { ...entry(PATIENCE.quick), matcher: matcherFor(TOOLS) },
        Stop: entry(PATIENCE.stop),
      };
    },
  },
  headless: {
    argv: ({ session, commands, extra }) => [
      'copilot',
      ...['--output-format', 'json', '--trust-folder', '--allow-tool', 'write'],
      ...commands.flatMap((command) => ['--allow-tool', `shell(${command}:*)`]),
      ...(session ? [`--resume=${session}`] : []),
      ...extra,
    ],
    read: (message, facts) => ({
      session: textIn(message.sessionId, facts.session),
      said: textIn(message.type === 'assistant.message' && objectIn(message.data).content, facts.said),
    }),
  },
};
