// Works out every edit before the first is made, so that a refusal leaves all files as they were.

import { isUtf8 } from 'node:buffer';
import { chmodSync, existsSync, lstatSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { decode, undecodableLine } from '../../model/decode.ts';
import { encodeLike, usesCrlf } from '../../model/encode.ts';
import { GateError } from '../../model/error.ts';
import { replaceAtomically, requireUnchanged, sweepDrafts } from '../../system/atomic-write.ts';
import { namesIn, pathWithin, readBytes } from '../../system/files.ts';
import { bringBack, requireRoomAside, setAside } from './backup.ts';
import type { Managed, Site, Standing } from './managed.ts';

/** One thing that a command is about to do. */
export interface Step {
  readonly verb: 'create' | 'change' | 'remove' | 'set' | 'unset';
  readonly target: string;
  readonly purpose: string;
  /** The size of the file that it writes. */
  readonly bytes?: number;
  take(): void | Promise<void>;
}

/** What a command makes of a file's text. */
export type Rewrite = (file: Managed, standing: Standing, text: string | undefined) => string | undefined;

/** With every link followed, as far as the path exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

export function shownPath({ root }: Site, path: string): string {
  return pathWithin(root, resolve(root, path)) ?? path;
}

/** Where a file really is; nothing if a link or `..` leads out of the place that it belongs in. */
function placeOf({ root, commonDir }: Site, { path, displaces }: Managed): string | undefined {
  const typed = resolve(root, path);
  const real = displaces ? join(realPath(dirname(typed)), basename(typed)) : realPath(typed);
  const inGit = pathWithin(realPath(commonDir), real) !== undefined;
  return (isAbsolute(path) ? inGit : !inGit && pathWithin(root, real)) ? real : undefined;
}

/** A file's text as a managed file sees it. Mixed line endings stay as they are. */
function textOf(bytes: Buffer | undefined): string | undefined {
  const text = bytes && decode(bytes);
  return text && usesCrlf(text) ? text.replaceAll('\r\n', '\n') : text;
}

/** Decoding anything else and writing it back would change the user's own bytes, or give a file that no tool reads. */
function requireUtf8(bytes: Buffer, shown: string): void {
  // UTF-16 without a byte order mark is valid UTF-8, with a zero in every other byte.
  if (isUtf8(bytes) && !bytes.includes(0)) return;
  const line = undecodableLine(bytes) ?? 1;
  throw new GateError(`${shown}:${line}: The file is not UTF-8 text. Save it as UTF-8, and run the command again.`);
}

export function standingOf(site: Site, file: Managed): Standing {
  const place = placeOf(site, file);
  const text = place === undefined || file.displaces ? undefined : textOf(readBytes(place));
  return text === undefined ? 'absent' : file.standing(text);
}

export function removeEmptyFolders(folder: string): void {
  if (!existsSync(folder) || namesIn(folder).length > 0 || /[\\/]\.git[\\/]hooks$/.test(folder)) return;
  rmdirSync(folder);
  removeEmptyFolders(dirname(folder));
}

/** Removes the drafts that a killed run left beside the managed files. */
export function sweepManagedFolders(site: Site, files: readonly Managed[]): void {
  const places = files.flatMap((file) => placeOf(site, file) ?? []);
  for (const folder of new Set(places.map(dirname))) sweepDrafts(folder);
}

const lacksExecuteBit = (path: string): boolean => process.platform !== 'win32' && !(statSync(path).mode & 0o100);

/** `planned` is the file as the plan saw it. A question to the user may have kept the plan waiting for any time. */
function put(path: string, planned: Buffer | undefined, content: Buffer | undefined, file: Managed): void {
  const { executable, displaces } = file;
  if (content === undefined) {
    requireUnchanged(path, planned);
    if (!bringBack(path)) rmSync(path, { force: true });
    removeEmptyFolders(dirname(path));
    return;
  }
  if (displaces) {
    requireUnchanged(path, planned);
    setAside(path);
  }
  const isNew = displaces || !lstatSync(path, { throwIfNoEntry: false });
  replaceAtomically(path, planned, content, executable && isNew ? 0o755 : undefined);
  if (executable && lacksExecuteBit(path)) chmodSync(path, 0o755);
}

function stepFor(site: Site, path: string, sharers: readonly Managed[], rewrite: Rewrite): Step | undefined {
  const onDisk = readBytes(path);
  const before = sharers.some(({ displaces }) => displaces) ? undefined : onDisk;
  let after = textOf(before);
  let author: Managed | undefined;
  for (const file of sharers) {
    const standing = after === undefined ? 'absent' : file.standing(after);
    const next = rewrite(file, standing, after);
    const isSwitchedOff = standing === 'intact' && file.wanted && file.executable && lacksExecuteBit(path);
    if (next !== after || isSwitchedOff) author = file;
    after = next;
  }
  if (!author) return undefined;
  const [file, target] = [author, shownPath(site, path)];
  if (file.displaces) requireRoomAside(path);
  else if (onDisk) requireUtf8(onDisk, target);
  else if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new GateError(`${target} is a folder, and the gate needs a file there. Move it away.`);
  }
  const content = after === undefined ? undefined : encodeLike(before ?? Buffer.alloc(0), after);
  const verb = after === undefined ? 'remove' : onDisk === undefined ? 'create' : 'change';
  return { verb, target, purpose: file.purpose, bytes: content?.length, take: () => put(path, onDisk, content, file) };
}

/** One step for each file that `rewrite` changes, in the order of `files`. */
export function planEdits(site: Site, files: readonly Managed[], rewrite: Rewrite): Step[] {
  const byPlace = new Map<string, Managed[]>();
  for (const file of files) {
    const place = placeOf(site, file);
    if (place !== undefined) byPlace.set(place, [...(byPlace.get(place) ?? []), file]);
    else if (rewrite(file, 'absent', undefined) !== undefined) {
      throw new GateError(`${file.path} leads outside the working tree, so nothing was written. Remove the link.`);
    }
  }
  return [...byPlace].flatMap(([path, sharers]) => stepFor(site, path, sharers, rewrite) ?? []);
}
