// Reads a tool call as what it would do. The agents name their tools differently, and their arguments almost alike.
import { shellWord } from '../model/text.ts';
import { objectIn, textIn } from './payload.ts';
import type { Action, FileAction, HookEvent, Payload } from './protocol.ts';

export type Tools = Readonly<Record<string, (input: Payload) => Action[]>>;

const PATCH_HEADER = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to): *(.*\S)/gm;

/** The files in a patch of the `*** Begin Patch` kind. */
export function patchedFiles(text: string): FileAction[] {
  const headers = [...text.matchAll(PATCH_HEADER)];
  return headers.map(([, verb, path = ''], index) => ({
    kind: verb === 'Delete File' || headers[index + 1]?.[1] === 'Move to' ? 'delete' : 'write',
    path,
  }));
}

function pathOf(input: Payload): string | undefined {
  return textIn(input.file_path, input.filePath, input.notebook_path, input.path, input.target_file);
}

function replacing(edit: Payload): ((text: string) => string) | undefined {
  const [from, to] = [textIn(edit.old_string, edit.oldString), textIn(edit.new_string, edit.newString)];
  if (from === undefined || to === undefined) return undefined;
  const all = edit.replace_all ?? edit.replaceAll ?? edit.allow_multiple;
  return (text) => (all ? text.replaceAll(from, () => to) : text.replace(from, () => to));
}

function rewriting(input: Payload): FileAction['rewrite'] {
  const content = textIn(input.content, input.contents);
  if (content !== undefined) return () => content;
  const steps = (Array.isArray(input.edits) ? input.edits : [input]).map((edit) => replacing(objectIn(edit)));
  return steps.every((step) => step !== undefined)
    ? (before) => steps.reduce((text, step) => step(text), before)
    : undefined;
}

export function edit(input: Payload): Action[] {
  const path = pathOf(input);
  return path ? [{ kind: 'write', path, rewrite: rewriting(input) }] : [];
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

export function toolEvent(tools: Tools, name: unknown, input: unknown): HookEvent {
  const read = typeof name === 'string' && Object.hasOwn(tools, name) ? tools[name] : undefined;
  return { kind: 'tool', actions: read?.(objectIn(input)) ?? [] };
}

export function matcherFor(tools: Tools): string {
  return Object.keys(tools).join('|');
}

/** An entry in the layout that Claude Code, Codex and Gemini CLI share. */
export function handler(command: string, timeout: number, matcher?: string): object {
  return { matcher, hooks: [{ type: 'command', command, timeout }] };
}
