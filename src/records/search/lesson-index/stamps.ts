// Tells from the file system alone whether the records may have changed.
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { isDraftFolder } from '../../../system/atomic-write.ts';
import { inFolder, isSearchedFolder } from '../../bundles.ts';
import type { Stamps } from './format.ts';

export const MISSING = '';
/** File systems round times down, some to whole seconds. */
const CLOCK_TICK_MS = 2000;

export function stampOf(root: string, path: string): string {
  try {
    const stats = lstatSync(`${root}/${path}`, { throwIfNoEntry: false });
    return stats ? `${stats.size} ${stats.ctimeMs}` : MISSING;
  } catch {
    // A file stands where a folder is expected.
    return MISSING;
  }
}

/** Returns undefined if the file has changed since `time`, when what was read from it may be out of date. */
export function stampFromBefore(root: string, path: string, time: number): string | undefined {
  const stamp = stampOf(root, path);
  return Number(stamp.split(' ')[1]) < time - CLOCK_TICK_MS ? stamp : undefined;
}

export function areUnchanged(root: string, stamps: Stamps): boolean {
  return stamps.every(([path, stamp]) => stampOf(root, path) === stamp);
}

/** A folder's stamp changes when a file in it is added, removed or replaced, which is how git writes files. */
export function stampBundles(
  root: string,
  bundles: readonly string[],
): { folders: Stamps; files: Map<string, string> } {
  const folders: [string, string][] = [];
  const files = new Map<string, string>();
  const visit = (folder: string): void => {
    folders.push([folder, stampOf(root, folder)]);
    if (!existsSync(`${root}/${folder}/`)) return;
    for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
      const { name } = entry;
      const path = inFolder(folder, name);
      if (!entry.isDirectory()) {
        if (entry.isFile() && (name.endsWith('.md') || name === '.okfignore')) files.set(path, stampOf(root, path));
      } else if (isSearchedFolder(name) && !isDraftFolder(name)) visit(path);
    }
  };
  for (const bundle of bundles) visit(bundle);
  return { folders, files };
}
