import { amountIn, textIn } from './payload.ts';
import { type Agent, type Answer, PATIENCE } from './protocol.ts';
import { edit, handler, matcherFor, powershell, shell, type Tools, toolEvent } from './tools.ts';

const TOOLS = {
  Edit: edit,
  MultiEdit: edit,
  Write: edit,
  NotebookEdit: edit,
  Bash: shell,
  Monitor: shell,
  PowerShell: powershell,
};

function reply(answer: Answer | undefined): object | undefined {
  // To answer "allow" would grant a permission that the user has not given, so consent is silence.
  if (!answer) return undefined;
  const { kind, text } = answer;
  const refusal = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: text };
  return {
    brief: { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: text } },
    refuse: { hookSpecificOutput: refusal },
    hold: { decision: 'block', reason: text },
    notice: { systemMessage: text },
  }[kind];
}

/** Claude Code's hook protocol, which Codex speaks too. */
export function claudeHooks(
  tools: Tools,
  place: Omit<NonNullable<Agent['settings']>, 'hooks'>,
): Pick<Agent, 'read' | 'reply' | 'settings'> {
  return {
    read({ hook_event_name: name, tool_name, tool_input, stop_hook_active, permission_mode }) {
      if (name === 'PreToolUse') return toolEvent(tools, tool_name, tool_input);
      // In plan mode the agent may not edit, so it could never finish.
      if (name === 'Stop' && permission_mode !== 'plan') return { kind: 'stop', held: stop_hook_active === true };
      return { kind: name === 'SessionStart' ? 'start' : 'other' };
    },
    reply,
    settings: {
      ...place,
      hooks: (command) => ({
        SessionStart: handler(command, PATIENCE.quick),
        PreToolUse: handler(command, PATIENCE.quick, matcherFor(tools)),
        Stop: handler(command, PATIENCE.stop),
      }),
    },
  };
}

export const claude: Agent = {
  title: 'Claude Code',
  commandVariable: 'CLAUDECODE',
  ...claudeHooks(TOOLS, {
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
