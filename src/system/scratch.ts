import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import { isSystemError, reasonOf } from '../model/system-error.ts';
import { atExit } from './cleanup.ts';

export interface Scratch {
  readonly path: string;
  remove(): void;
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}

function removeFolder(path: string): void {
  const options = { recursive: true, force: true, maxRetries: 3 };
  try {
    rmSync(path, options);
  } catch {
    // Tests and Go's module cache leave read-only folders behind.
    makeWritable(path);
    rmSync(path, options);
  }
}

function createFolder(parent: string): string {
  try {
    // On Windows, only the native call turns a short name such as RUNNER~1 into the one that runners report.
    return realpathSync.native(mkdtempSync(join(parent, 'agent-gate-')));
  } catch (error) {
    if (!isSystemError(error) || parent !== tmpdir()) throw error;
    throw new GateError(
      `Could not create a temporary folder in ${parent}: ${reasonOf(error)}. ` +
        'Set TMPDIR to a writable folder with free space.',
    );
  }
}

/** A private temporary folder that is gone at exit at the latest. */
export function scratchFolder(parent: string = tmpdir()): Scratch {
  const path = createFolder(parent);
  return { path, remove: atExit(() => removeFolder(path)) };
}
