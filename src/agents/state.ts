// What hooks and the supervisor remember between processes. It lies in git's own folder, so it is no part of a change.
// An agent can write there too, which is why no verdict ever rests on it.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeQuickly } from '../system/atomic-write.ts';
import { readText } from '../system/files.ts';
import { parseObject } from './payload.ts';

export function statePath(gitDir: string, ...steps: readonly string[]): string {
  return join(gitDir, 'agent-gate', ...steps);
}

/** Git's folder for the working tree at `root`, found without starting git. Undefined where there is none. */
export function gitDirOf(root: string): string | undefined {
  const entry = join(root, '.git');
  if (!existsSync(entry)) return undefined;
  // In a linked worktree or a submodule, `.git` is a file that names the folder.
  return resolve(root, /^gitdir: (.+)/.exec(readText(entry) ?? '')?.[1] ?? entry);
}

/** A note that only saves work. It is void under any other `key`. */
export function recallNote<T>(gitDir: string, name: string, key: string): T | undefined {
  const note = parseObject(readText(statePath(gitDir, `${name}.json`)));
  return note?.version === 1 && note.key === key ? (note.value as T) : undefined;
}

/** False where the note cannot be written, as in a sandbox that protects git's folder. */
export function keepNote(gitDir: string, name: string, key: string, value: unknown): boolean {
  try {
    writeQuickly(statePath(gitDir, `${name}.json`), JSON.stringify({ version: 1, key, value }));
    return true;
  } catch {
    return false;
  }
}

export interface Note<Memory> {
  readonly memory: Memory;
  /** False if it could not be stored. */
  remember(changes: Memory): boolean;
}

export function openNote<Memory extends object>(gitDir: string, name: string): Note<Partial<Memory>> {
  const memory = recallNote<Partial<Memory>>(gitDir, name, '') ?? {};
  return { memory, remember: (changes) => keepNote(gitDir, name, '', Object.assign(memory, changes)) };
}
