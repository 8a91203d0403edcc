import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { toText } from '../model/text.ts';
import { atExit } from './cleanup.ts';

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'EISDIR') return undefined;
    throw error;
  }
}

export function readBytes(path: string): Buffer | undefined {
  return unlessMissing(() => readFileSync(path));
}

export function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && toText(bytes);
}

/** The sorted names in a folder; none if there is no such folder. */
export function namesIn(folder: string): string[] {
  return unlessMissing(() => readdirSync(folder).sort()) ?? [];
}

/** Readers see the old file or the new one, never a part. Without `mode`, a file keeps the one that it had. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  const discard = atExit(() => rmSync(draft, { force: true }));
  try {
    writeFileSync(draft, content, { mode: mode ?? statSync(path, { throwIfNoEntry: false })?.mode, flush: true });
    renameSync(draft, path);
  } finally {
    discard();
  }
}

/** `path` as git would name it from `root`; nothing if it lies outside. */
export function pathWithin(root: string, path: string): string | undefined {
  const steps = relative(root, path);
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? undefined : steps.split(sep).join('/');
}
