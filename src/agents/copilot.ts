// GitHub Copilot's CLI and cloud agent. Hooks that are named as Claude Code's get events in nearly its form.
import { objectIn, parseObject, textIn } from './payload.ts';
import { type Agent, PATIENCE, type Payload } from './protocol.ts';
import { edit, matcherFor, patch, powershell, resultEvent, shell, systemShell, toolEvent } from './tools.ts';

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
/** A hook with a name such as `preToolUse` gets no name in its event. The first of these fields that it has tells. */
const EVENT_BY_FIELD = [
  ['toolResult', 'PostToolUse'],
  ['toolName', 'PreToolUse'],
  ['stopReason', 'Stop'],
  ['trigger', 'PreCompact'],
  ['source', 'SessionStart'],
  ['prompt', 'UserPromptSubmit'],
] as const;

function withUsualNames(payload: Payload): Payload {
  if (payload.hook_event_name !== undefined) return payload;
  const { sessionId, toolName, toolArgs, toolResult, initialPrompt } = payload;
  return {
    ...payload,
    hook_event_name: EVENT_BY_FIELD.find(([field]) => field in payload)?.[1],
    session_id: sessionId,
    tool_name: toolName,
    tool_input: parseObject(textIn(toolArgs)) ?? toolArgs,
    tool_result: toolResult,
    initial_prompt: initialPrompt,
  };
}

/** The CLI also runs the hooks in Claude Code's settings. It sets this variable for hooks, and not for its tools. */
export function isCopilotHook(env: NodeJS.ProcessEnv): boolean {
  return env.COPILOT_PROJECT_DIR !== undefined;
}

/**
 * The CLI knows a command by its program alone or, for git, npm and the like, by its program and subcommand: a rule for
 * `node --test` matches nothing. Without `:*`, the rule for such a program allows none of its subcommands.
 */
function shellRules(commands: readonly string[]): string[] {
  const names = commands.flatMap((command) => [1, 2].map((words) => command.split(/ +/, words).join(' ')));
  return [...new Set(names)].map((name) => `shell(${name})`);
}

export const copilot: Agent = {
  title: 'GitHub Copilot',
  commandVariable: 'COPILOT_CLI',
  withUsualNames,
  read({ hook_event_name: name, tool_name, tool_input, tool_result, prompt, initial_prompt, stop_hook_active }) {
    if (name === 'SessionStart') return { kind: 'start', prompt: textIn(initial_prompt) };
    if (name === 'UserPromptSubmit') return { kind: 'prompt', prompt: textIn(prompt) };
    if (name === 'PreToolUse') return toolEvent(TOOLS, tool_name, tool_input);
    if (name === 'PostToolUse') return resultEvent(toolEvent(TOOLS, tool_name, tool_input), tool_result);
    if (name === 'Stop') return { kind: 'stop', held: stop_hook_active === true };
    return { kind: name === 'PreCompact' ? 'compact' : 'other' };
  },
  contextEvents: ['SessionStart', 'PreToolUse', 'PostToolUse'],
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
        UserPromptSubmit: entry(PATIENCE.quick),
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
      ...['--output-format', 'json', '--allow-tool', 'write'],
      ...shellRules(commands).flatMap((rule) => ['--allow-tool', rule]),
      session ? `--resume=${session}` : '--trust-folder',
      ...extra,
    ],
    // The CLI refuses `--trust-folder` on a resumed turn, and would skip the project's hooks in silence.
    env: { GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: 'true' },
    read: (message, facts) => ({
      session: textIn(message.sessionId, facts.session),
      said: textIn(message.type === 'assistant.message' && objectIn(message.data).content, facts.said),
    }),
  },
};
