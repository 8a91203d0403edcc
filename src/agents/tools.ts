// Reads a tool call as what it would do. The agents name their tools differently, and their arguments almost alike.
import { shellWord } from '../model/text.ts';
import { patchedFiles, type Replacement, replacing } from './patch.ts';
import { objectIn, textIn } from './payload.ts';
import type { Action, HookEvent, Payload, Rewrite } from './protocol.ts';

export type Tools = Readonly<Record<string, (input: Payload) => Action[]>>;

function pathOf(input: Payload): string | undefined {
  return textIn(input.file_path, input.filePath, input.notebook_path, input.path, input.target_file);
}

function replacementIn(edit: Payload): Replacement | undefined {
  const from = textIn(edit.old_string, edit.oldString, edit.old_str);
  const to = textIn(edit.new_string, edit.newString, edit.new_str);
  const all = Boolean(edit.replace_all ?? edit.replaceAll ?? edit.allow_multiple);
  return from === undefined || to === undefined ? undefined : { from, to, all };
}

function rewriting(input: Payload): Rewrite | undefined {
  const content = textIn(input.content, input.contents, input.file_text);
  if (content !== undefined) return () => content;
  const steps = (Array.isArray(input.edits) ? input.edits : [input]).map((edit) => replacementIn(objectIn(edit)));
  return steps.every((step) => step !== undefined) ? replacing(steps) : undefined;
}

/** Copilot reports a patch as an edit. */
export function edit(input: Payload): Action[] {
  const path = pathOf(input);
  return path ? [{ kind: 'write', path, rewrite: rewriting(input) }] : patch(input);
}

export function remove(input: Payload): Action[] {
  const path = pathOf(input);
  return path ? [{ kind: 'delete', path }] : [];
}

export function patch(input: Payload): Action[] {
  return patchedFiles([input.command, input.patchText, input.patch, input.input].flat().join('\n'));
}

export function shell({ command, cmd, workdir, dir_path, cwd, working_directory }: Payload): Action[] {
  const line = Array.isArray(command) ? command.map((word) => shellWord(`${word}`)).join(' ') : textIn(command, cmd);
  return line ? [{ kind: 'shell', line, cwd: textIn(workdir, dir_path, cwd, working_directory) }] : [];
}

export function powershell(input: Payload): Action[] {
  return shell(input).map((action) => ({ ...action, isPowerShell: true }));
}

/** For a tool that runs PowerShell on Windows, whatever its name. */
export const systemShell = process.platform === 'win32' ? powershell : shell;

export function toolEvent(tools: Tools, name: unknown, input: unknown): HookEvent {
  const read = typeof name === 'string' && Object.hasOwn(tools, name) ? tools[name] : undefined;
  return { kind: 'tool', actions: read?.(typeof input === 'string' ? { input } : objectIn(input)) ?? [] };
}

/** All the text in a tool's result, which is a string for one agent and an object for another. */
function outputIn(result: unknown): string {
  if (typeof result === 'string') return result;
  const parts = typeof result === 'object' && result !== null ? Object.values(result) : [];
  return parts.map(outputIn).join('\n');
}

/** `tool` is the call, as `toolEvent` has read it. */
export function resultEvent(tool: HookEvent, result: unknown, hasFailed = false): HookEvent {
  const [action] = tool.kind === 'tool' ? tool.actions : [];
  if (action?.kind !== 'shell') return { kind: 'result' };
  const { exitCode, exit_code, exit } = objectIn(result);
  const exitedBadly = [exitCode, exit_code, exit].some((code) => typeof code === 'number' && code !== 0);
  const command = { line: action.line, output: outputIn(result), hasFailed: hasFailed || exitedBadly };
  return { kind: 'result', command };
}

export function matcherFor(tools: Tools): string {
  return Object.keys(tools).join('|');
}

/** An entry in the layout that Claude Code, Codex and Gemini CLI share. */
export function handler(command: string, timeout: number, matcher?: string): object {
  return { matcher, hooks: [{ type: 'command', command, timeout }] };
}
