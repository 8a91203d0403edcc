import { amountIn, textIn } from './payload.ts';
import { type Agent, type Answer, type HookEvent, PATIENCE, type Payload } from './protocol.ts';
import { edit, handler, matcherFor, powershell, resultEvent, shell, type Tools, toolEvent } from './tools.ts';

const FILE_TOOLS = { Edit: edit, MultiEdit: edit, Write: edit, NotebookEdit: edit };
const TOOLS = { ...FILE_TOOLS, Bash: shell, Monitor: shell, PowerShell: powershell };
const AFTER_COMMAND = { PostToolUse: 'Bash|PowerShell', PostToolUseFailure: 'Bash|PowerShell' };

function read(tools: Tools, payload: Payload): HookEvent {
  const tool = (): HookEvent => toolEvent(tools, payload.tool_name, payload.tool_input);
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return { kind: 'start', hasForgotten: payload.source === 'compact' || payload.source === 'clear' };
    case 'UserPromptSubmit':
      return { kind: 'prompt', prompt: textIn(payload.prompt) };
    case 'PreToolUse':
      return tool();
    case 'PostToolUse':
      return resultEvent(tool(), payload.tool_response);
    case 'PostToolUseFailure':
      return payload.is_interrupt === true ? { kind: 'other' } : resultEvent(tool(), payload.error, true);
    case 'Stop':
      // In plan mode the agent may not edit, so it could never finish.
      if (payload.permission_mode === 'plan') return { kind: 'other' };
      return {
        kind: 'stop',
        held: payload.stop_hook_active === true,
        lastWords: textIn(payload.last_assistant_message),
      };
    default:
      return { kind: 'other' };
  }
}

function reply(answer: Answer | undefined, { hook_event_name: hookEventName }: Payload): object | undefined {
  // To answer "allow" would grant a permission that the user has not given, so consent is silence.
  if (!answer) return undefined;
  const { kind, text } = answer;
  const refusal = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: text };
  return {
    brief: { hookSpecificOutput: { hookEventName, additionalContext: text } },
    refuse: { hookSpecificOutput: refusal },
    hold: { decision: 'block', reason: text },
    notice: { systemMessage: text },
  }[kind];
}

/** Claude Code's hook protocol, which Codex speaks too. `afterCommand` has a matcher for each event that follows a command. */
export function claudeHooks(
  tools: Tools,
  afterCommand: Readonly<Record<string, string>>,
  place: Omit<NonNullable<Agent['settings']>, 'hooks'>,
): Pick<Agent, 'read' | 'contextEvents' | 'reply' | 'settings'> {
  return {
    read: (payload) => read(tools, payload),
    contextEvents: ['SessionStart', 'UserPromptSubmit', 'PreToolUse', ...Object.keys(afterCommand)],
    reply,
    settings: {
      ...place,
      hooks: (command) => ({
        SessionStart: handler(command, PATIENCE.quick),
        UserPromptSubmit: handler(command, PATIENCE.quick),
        PreToolUse: handler(command, PATIENCE.quick, matcherFor(tools)),
        ...Object.fromEntries(
          Object.entries(afterCommand).map(([event, matcher]) => [event, handler(command, PATIENCE.quick, matcher)]),
        ),
        Stop: handler(command, PATIENCE.stop),
      }),
    },
  };
}

export const claude: Agent = {
  title: 'Claude Code',
  commandVariable: 'CLAUDECODE',
  ...claudeHooks(TOOLS, AFTER_COMMAND, {
    path: '.claude/settings.json',
    projectVariable: 'CLAUDE_PROJECT_DIR',
    // It prefers Git Bash. Copilot and Cursor run these hooks too, in PowerShell.
    shells: { posix: 'sh', windows: 'powershell' },
  }),
  headless: {
    cost: 'conversation',
    argv: ({ session, commands, dollars, extra }) => [
      'claude',
      ...['-p', '--output-format', 'stream-json', '--verbose'],
      ...['--allowedTools', ...commands.map((command) => `Bash(${command}:*)`)],
      ...['--permission-mode', 'acceptEdits'],
      ...(session ? ['--resume', session] : []),
      ...(dollars === undefined ? [] : ['--max-budget-usd', `${Math.ceil(dollars * 1e4) / 1e4}`]),
      ...extra,
    ],
    read: (message, facts) => ({
      session: textIn(message.session_id, facts.session),
      said: textIn(message.result, facts.said),
      dollars: amountIn(message.total_cost_usd) ?? facts.dollars,
    }),
  },
};
