import { resolve } from 'node:path';
import { listSome } from '../../model/text.ts';
import { projectRoot } from '../../system/project-root.ts';
import { isGated } from '../home.ts';
import type { Action, Answer } from '../protocol.ts';
import { currentSupervision } from '../supervised.ts';
import type { Visit } from '../worktrees.ts';
import { type GuardContext, readGuardContext } from './context.ts';
import { filesBehind, placed } from './locate.ts';
import type { Effects } from './shell-effects.ts';
import { refusalOf } from './writes.ts';

const MAX_LINE = 1 << 20;
/** Of one folder or pattern. The rest is judged at stop. */
const MAX_FILES = 200;

export interface Reach {
  /** By the root of each working tree. */
  readonly visits: Map<string, Visit>;
  readonly written: { readonly root: string; readonly path: string }[];
}

async function effectsOf(action: Action, cwd: string): Promise<Effects> {
  if (action.kind !== 'shell') return { files: [{ ...action, path: resolve(cwd, action.path) }] };
  if (action.line.length > MAX_LINE) return { files: [], unchecked: 'a command that is longer than 1 MiB' };
  const { shellEffects } = await import('./shell-effects.ts');
  const line = action.isPowerShell ? (await import('./powershell.ts')).asPosixLine(action.line) : action.line;
  return shellEffects(line, resolve(cwd, action.cwd ?? ''));
}

/**
 * A refusal of the tool call, or a notice of what was too large to check, or nothing. `home` is the root of the agent's
 * project. What the call reaches is added to `reach`.
 */
export async function guard(
  actions: readonly Action[],
  cwd: string,
  home: string,
  { visits, written }: Reach = { visits: new Map(), written: [] },
): Promise<Answer | undefined> {
  const refuse = (reason: string): Answer => ({ kind: 'refuse', text: `agent-gate: ${reason}` });
  const skipped = new Set<string>();
  const contexts = new Map<string, Promise<GuardContext | undefined>>();
  const contextAt = (root: string): Promise<GuardContext | undefined> => {
    // Each repository answers to its own terms: a worktree or a submodule may lie inside this one.
    const context = contexts.get(root) ?? readGuardContext(root, root === home ? currentSupervision() : undefined);
    contexts.set(root, context);
    return context;
  };

  for (const action of actions) {
    const { bypass, files, folders = [], unchecked } = await effectsOf(action, cwd);
    for (const root of folders.map(projectRoot)) if (isGated(root) && !visits.has(root)) visits.set(root, 'ran');
    if (unchecked) skipped.add(unchecked);
    // Terms that cannot be read are no reason to allow it.
    if (bypass && (await contextAt(home).catch(() => undefined))?.policy.mode !== 'observe') return refuse(bypass);
    for (const place of files.flatMap((file) => placed(file) ?? [])) {
      if (place.root !== home && !isGated(place.root)) continue;
      visits.set(place.root, 'wrote');
      if (place.action.kind === 'write') written.push({ root: place.root, path: place.action.path });
      const context = await contextAt(place.root);
      if (context?.policy.mode !== 'enforce') continue;
      const behind = await filesBehind(context, place.action);
      if (behind.length > MAX_FILES)
        skipped.add(`all but ${MAX_FILES} of the ${behind.length} files of ${place.action.path}`);
      for (const file of behind.slice(0, MAX_FILES)) {
        const refusal = await refusalOf(context, file);
        if (refusal) return refuse(refusal);
      }
    }
  }
  if (skipped.size === 0) return undefined;
  const text = `agent-gate let this through without checking ${listSome([...skipped])}. The files are judged when the agent stops.`;
  return { kind: 'notice', text };
}
