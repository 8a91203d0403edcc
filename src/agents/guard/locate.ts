// Where a write really lands.
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fieldsOf } from '../../git/client.ts';
import { pathWithin } from '../../system/files.ts';
import type { FileAction } from '../protocol.ts';
import type { GuardContext } from './context.ts';

/** The system itself gives up after as many, so a write through more would fail. */
const MAX_LINKS = 40;

/** Also for a file that is not there yet. On macOS and Windows this finds the name's true case too. */
function realPath(path: string, links = 0): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path) return path;
  const folder = realPath(dirname(path), links);
  const place = join(folder, basename(path));
  const dangling = links < MAX_LINKS && isKind(place, 'isSymbolicLink');
  return dangling ? realPath(resolve(folder, readlinkSync(place)), links + 1) : place;
}

export function isKind(path: string, kind: 'isFile' | 'isDirectory' | 'isSymbolicLink'): boolean {
  try {
    return lstatSync(path)[kind]();
  } catch {
    // A word of a command line need not be a path at all.
    return false;
  }
}

export const isPattern = (path: string): boolean => /[*?]/.test(path);

/** Such as /dev/stderr, which may have no real path. */
function isStream(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** The repository that an action's absolute path is in, and the action with git's name for that path. */
export function placed(action: FileAction): { root: string; action: FileAction } | undefined {
  if (isStream(action.path)) return undefined;
  // A write goes through a link, and a deletion removes the link itself.
  const keepsLink = action.kind === 'delete' && isKind(action.path, 'isSymbolicLink');
  const file = keepsLink ? join(realPath(dirname(action.path)), basename(action.path)) : realPath(action.path);
  for (let root = dirname(file); ; root = dirname(root)) {
    if (existsSync(join(root, '.git'))) return { root, action: { ...action, path: pathWithin(root, file) ?? '' } };
    if (dirname(root) === root) return undefined;
  }
}

/** A folder or a shell pattern stands for the files in it that git knows or would add. */
export async function filesBehind({ root, git }: GuardContext, action: FileAction): Promise<FileAction[]> {
  const { path } = action;
  const isGlob = isPattern(path) && !existsSync(join(root, path));
  if (/^\.git($|\/)/.test(path) || !(isGlob || isKind(join(root, path), 'isDirectory'))) return [action];
  const specs = isGlob ? [`:(glob)${path}`, `:(glob)${path}/**`] : [`:(literal)${path}`];
  const listed = await git(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...specs]);
  return fieldsOf(listed).map((file) => ({ ...action, path: file }));
}
