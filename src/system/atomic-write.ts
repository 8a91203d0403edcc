import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { atExit } from './cleanup.ts';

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
