// A hook that cannot take a line of shell moves to a twin of its folder. There it has the name, the depth and the
// neighbours that it had, by which hooks choose what to run and find their helpers.
import { linkSync, lstatSync, mkdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GateError } from '../../model/error.ts';
import { namesIn } from '../../system/files.ts';
import { HOOKS } from '../hooks/shims.ts';

export const ASIDE = '.before-agent-gate';

const twinOf = (path: string): string => join(dirname(path) + ASIDE, basename(path));
const isHook = (name: string): boolean => HOOKS.some((hook) => name.replace(/\.(legacy|old)$/, '') === hook);

/** What tells one file or link from another; nothing if there is none. */
function identity(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isSymbolicLink() ? `link ${readlinkSync(path)}` : `file ${stats.ino}`);
}

export function requireRoomAside(path: string): void {
  if ([undefined, identity(path)].includes(identity(twinOf(path)))) return;
  throw new GateError(`${path} has to be set aside, and an older hook is in ${twinOf(path)}. Remove one of the two.`);
}

/** The hook also stays where it is, so that git is never without it. */
export function setAside(path: string): void {
  const folder = dirname(path);
  mkdirSync(folder + ASIDE, { recursive: true });
  // Windows lets few users make links.
  for (const name of process.platform === 'win32' ? [] : namesIn(folder)) {
    const twin = twinOf(join(folder, name));
    if (!isHook(name) && !/\.(sample|tmp)$/.test(name) && !identity(twin)) {
      symlinkSync(join('..', basename(folder), name), twin);
    }
  }
  if (identity(twinOf(path))) return;
  if (lstatSync(path).isSymbolicLink()) symlinkSync(readlinkSync(path), twinOf(path));
  else linkSync(path, twinOf(path));
}

/** Puts back what was set aside from `path`, if anything was. */
export function bringBack(path: string): boolean {
  if (!isHook(basename(path)) || !identity(twinOf(path))) return false;
  renameSync(twinOf(path), path);
  const twin = dirname(path) + ASIDE;
  const left = namesIn(twin).filter((name) => isHook(name) || !lstatSync(join(twin, name)).isSymbolicLink());
  if (left.length === 0) rmSync(twin, { recursive: true });
  return true;
}
