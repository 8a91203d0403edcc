import { textIn } from './payload.ts';
import { type Agent, PATIENCE } from './protocol.ts';
import { edit, handler, matcherFor, resultEvent, systemShell, toolEvent } from './tools.ts';

const TOOLS = { write_file: edit, replace: edit, run_shell_command: systemShell };
const MS = 1000;

export const gemini: Agent = {
  title: 'Gemini CLI',
  commandVariable: 'GEMINI_CLI',
  read({ hook_event_name: name, tool_name, tool_input, tool_response, prompt, prompt_response, stop_hook_active }) {
    if (name === 'SessionStart') return { kind: 'start' };
    if (name === 'BeforeAgent') return { kind: 'prompt', prompt: textIn(prompt) };
    if (name === 'BeforeTool') return toolEvent(TOOLS, tool_name, tool_input);
    if (name === 'AfterTool') return resultEvent(toolEvent(TOOLS, tool_name, tool_input), tool_response);
    if (name === 'AfterAgent')
      return { kind: 'stop', held: stop_hook_active === true, lastWords: textIn(prompt_response) };
    return { kind: name === 'PreCompress' ? 'compact' : 'other' };
  },
  contextEvents: ['SessionStart', 'BeforeAgent', 'AfterTool'],
  reply(answer, { hook_event_name: hookEventName }) {
    if (!answer) return undefined;
    if (answer.kind === 'brief') return { hookSpecificOutput: { hookEventName, additionalContext: answer.text } };
    return answer.kind === 'notice' ? { systemMessage: answer.text } : { decision: 'deny', reason: answer.text };
  },
  settings: {
    path: '.gemini/settings.json',
    shells: { posix: 'bash', windows: 'powershell' },
    hooks: (command) => ({
      SessionStart: handler(command, PATIENCE.quick * MS),
      PreCompress: handler(command, PATIENCE.quick * MS),
      BeforeAgent: handler(command, PATIENCE.quick * MS),
      BeforeTool: handler(command, PATIENCE.quick * MS, `^(${matcherFor(TOOLS)})$`),
      AfterTool: handler(command, PATIENCE.quick * MS, `^(${matcherFor(TOOLS)})$`),
      AfterAgent: handler(command, PATIENCE.stop * MS),
    }),
  },
  headless: {
    argv: ({ session, commands, extra }) => [
      'gemini',
      ...['--output-format', 'stream-json', '--skip-trust'],
      ...commands.flatMap((command) => ['--allowed-tools', `run_shell_command(${command})`]),
      // Gemini CLI refuses two approval modes.
      ...(extra.some((arg) => /^(-y|--yolo|--approval-mode(=.*)?)$/.test(arg)) ? [] : ['--approval-mode', 'auto_edit']),
      ...(session ? ['--resume', session] : []),
      ...extra,
    ],
    read(message, { session, said = '' }) {
      // Its words come in pieces, and only those after the last tool call are its last.
      const piece = message.role === 'assistant' ? (textIn(message.content) ?? '') : '';
      return {
        session: textIn(message.session_id, session),
        said: textIn(message.response) ?? (message.type === 'tool_use' ? '' : said + piece),
      };
    },
  },
};
