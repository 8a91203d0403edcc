import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { toText } from '../model/decode.ts';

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

/** `path` as git would name it from `root`; nothing if it lies outside. */
export function pathWithin(root: string, path: string): string | undefined {
  const steps = relative(root, path);
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? undefined : steps.split(sep).join('/');
}

/** Where a path leads through symbolic links, though its last steps may not exist yet. */
export function realLocation(path: string): string {
  let found = path;
  while (!existsSync(found) && dirname(found) !== found) found = dirname(found);
  return join(realpathSync.native(found), relative(found, path));
}

/** Whether `path` still lies in `root` once symbolic links are followed. */
export function staysWithin(root: string, path: string): boolean {
  return pathWithin(realLocation(root), realLocation(resolve(root, path))) !== undefined;
}

/** For a tree that somebody else has written, where a link may lead to any file or device. */
export function readTextWithin(root: string, path: string): string | undefined {
  const file = resolve(root, path);
  return existsSync(file) && staysWithin(root, file) ? readText(file) : undefined;
}

/** Whether each step from `root` to `path` is a real folder or is missing, so that a write there stays in `root`. */
export function isClearWay(root: string, path: string): boolean {
  let folder = root;
  return path.split(/[/\\]/).every((step) => {
    folder = join(folder, step);
    return step !== '..' && (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? true);
  });
}

/** Whether something new can be put at `path`. */
export function isVacant(root: string, path: string): boolean {
  return isClearWay(root, dirname(path)) && !lstatSync(join(root, path), { throwIfNoEntry: false });
}
