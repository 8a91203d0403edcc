// The files on disk, together with those that a sparse checkout leaves in git's index alone.
import { posix } from 'node:path';
import { Objects } from '../../git/objects.ts';
import { isSparse, notCheckedOut } from '../../git/sparse.ts';
import { isRegularFile } from '../../model/change.ts';
import { isUnder } from '../../model/layout.ts';
import { gitEnvironment } from '../../system/environment.ts';
import { diskStore, type FileStore } from './file-store.ts';
import { historyOfWorkingTree } from './source-history.ts';

/** Requests that overlap share one git process, which ends with the last of them. */
function objectReader(root: string): <T>(ask: (objects: Objects) => Promise<T>) => Promise<T> {
  let objects: Objects | undefined;
  let waiting = 0;
  return async (ask) => {
    objects ??= new Objects(root, gitEnvironment());
    waiting++;
    try {
      return await ask(objects);
    } finally {
      if (--waiting === 0) {
        objects.close();
        objects = undefined;
      }
    }
  };
}

export async function workingTreeStore(root: string): Promise<FileStore> {
  const disk = { ...diskStore(root), history: historyOfWorkingTree(root) };
  if (!(await isSparse(root))) return disk;
  const entries = await notCheckedOut(root, ['.']);
  const files = [...entries.keys()].filter((path) => isRegularFile(entries.get(path)));
  const pathsAndFolders = new Set(entries.keys());
  for (const path of pathsAndFolders) pathsAndFolders.add(posix.dirname(path));
  const withObjects = objectReader(root);
  return {
    history: disk.history,
    async list(folder) {
      const inIndex = files.filter((path) => folder === '' || isUnder(folder, path));
      return [...(await disk.list(folder)), ...inIndex].sort();
    },
    bytes(path) {
      const entry = entries.get(path);
      return isRegularFile(entry) ? withObjects((objects) => objects.read(entry.id)) : disk.bytes(path);
    },
    size(path) {
      const entry = entries.get(path);
      return isRegularFile(entry) ? withObjects((objects) => objects.size(entry.id)) : disk.size(path);
    },
    has: async (path) => pathsAndFolders.has(path) || disk.has(path),
  };
}
