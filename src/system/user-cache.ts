// Files in the user's cache folder that only save time. Without a usable folder, a run is only slower.
import { mkdirSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from './atomic-write.ts';
import { namesIn, readBytes } from './files.ts';
import { userFolder } from './user-folder.ts';

const KEPT_MS = 30 * 24 * 3600 * 1000;

type CacheKind = 'bytecode' | 'lessons' | 'last-check';

function folderOf(kind: CacheKind): string {
  return join(userFolder('cache'), 'agent-gate', kind);
}

export function cachedPath(kind: CacheKind, name: string): string {
  return join(folderOf(kind), name);
}

/** Returns a file descriptor for reading, which the caller closes. */
export function openCached(kind: CacheKind, name: string): number | undefined {
  try {
    return openSync(cachedPath(kind, name), 'r');
  } catch {
    return undefined;
  }
}

export function readCached(kind: CacheKind, name: string): Buffer | undefined {
  try {
    return readBytes(cachedPath(kind, name));
  } catch {
    return undefined;
  }
}

/** Also removes the files of this kind that have not been written for a month. */
export function writeCached(kind: CacheKind, files: ReadonlyMap<string, Buffer | string>): void {
  try {
    const folder = folderOf(kind);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Some CI jobs make the checkout their home folder.
    writeAtomically(join(folder, '.gitignore'), '*\n');
    for (const [name, content] of files) writeAtomically(join(folder, name), content);
    for (const name of namesIn(folder)) {
      if (Date.now() - statSync(join(folder, name)).mtimeMs > KEPT_MS) rmSync(join(folder, name));
    }
  } catch {
    // The next run does the work again.
  }
}
