import {
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  opendirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { toText } from '../model/decode.ts';
import { MAX_FILE_BYTES, TOO_LARGE, type TooLarge, tooLargeError } from '../model/size.ts';

const CHUNK_BYTES = 65_536;

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'EISDIR') return undefined;
    throw error;
  }
}

/** A pipe or a device has no size, and may have no end. */
function readStream(descriptor: number, maxBytes: number): Buffer | TooLarge {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= maxBytes; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readSync(descriptor, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  return TOO_LARGE;
}

/** As `readBytes`, but a larger file is not read. */
export function readBytesUpTo(path: string, maxBytes: number): Buffer | TooLarge | undefined {
  return unlessMissing(() => {
    const descriptor = openSync(path, 'r');
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return readStream(descriptor, maxBytes);
      return stats.size > maxBytes ? TOO_LARGE : readFileSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readBytes(path: string): Buffer | undefined {
  const bytes = readBytesUpTo(path, MAX_FILE_BYTES);
  if (bytes === TOO_LARGE) throw tooLargeError(path, MAX_FILE_BYTES);
  return bytes;
}

export function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && toText(bytes);
}

/** The sorted names in a folder. A missing folder has none. */
export function namesIn(folder: string): string[] {
  return unlessMissing(() => readdirSync(folder).sort()) ?? [];
}

/** Whether a folder has a name that `isWanted` accepts. It reads no further, which counts in a folder of thousands. */
export function hasNameIn(folder: string, isWanted: (name: string) => boolean): boolean {
  const entries = unlessMissing(() => opendirSync(folder));
  try {
    for (let entry = entries?.readSync(); entry; entry = entries?.readSync()) if (isWanted(entry.name)) return true;
    return false;
  } finally {
    entries?.closeSync();
  }
}

/** Returns `path` as git would name it from `root`, or undefined if it lies outside. */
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

/** Reads a file unless a link leads out of `root`. In a tree that somebody else wrote, a link may lead anywhere. */
export function readTextWithin(root: string, path: string): string | undefined {
  const file = resolve(root, path);
  return existsSync(file) && staysWithin(root, file) ? readText(file) : undefined;
}

/** Whether each step from `root` to `path` is a real folder or is missing, so that a write there stays in `root`. */
export function hasOnlyFoldersOnWay(root: string, path: string): boolean {
  let folder = root;
  return path.split(/[/\\]/).every((step) => {
    folder = join(folder, step);
    return step !== '..' && (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? true);
  });
}

/** Whether something new can be put at `path`. */
export function isFreePath(root: string, path: string): boolean {
  return hasOnlyFoldersOnWay(root, dirname(path)) && !lstatSync(join(root, path), { throwIfNoEntry: false });
}
