// Works out every edit before the first is made, so that a refusal leaves all files as they were.
import { isUtf8 } from 'node:buffer';
import { chmodSync, existsSync, lstatSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { GateError } from '../../model/error.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { namesIn, pathWithin, readBytes } from '../../system/files.ts';
import { bringBack, requireRoomAside, setAside } from './aside.ts';
import type { Managed, Site, Standing } from './managed.ts';

/** One thing that a command is about to do. */
export interface Step {
  readonly verb: 'create' | 'change' | 'remove' | 'set' | 'unset';
  readonly target: string;
  readonly purpose: string;
  take(): void | Promise<void>;
}

/** What a command makes of a file's text. */
export type Rewrite = (file: Managed, standing: Standing, text: string | undefined) => string | undefined;

const BOM = '\ufeff';

/** With every link followed, as far as the path exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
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

/** A file's text as a managed file sees it, and the way back to the form that its user saves it in. */
function open(path: string): { text?: string; lossless: boolean; encode(text: string): string } {
  const bytes = readBytes(path);
  const raw = bytes?.toString() ?? '';
  const mark = raw.startsWith(BOM) ? BOM : '';
  const isCrlf = raw.includes('\r\n') && !/(?<!\r)\n/.test(raw);
  return {
    text: bytes && (isCrlf ? raw.replaceAll('\r\n', '\n') : raw).slice(mark.length),
    lossless: !bytes || isUtf8(bytes),
    encode: (text) => mark + (isCrlf ? text.replaceAll('\n', '\r\n') : text),
  };
}

export function standingOf(site: Site, file: Managed): Standing {
  const place = placeOf(site, file);
  const text = place === undefined || file.displaces ? undefined : open(place).text;
  return text === undefined ? 'absent' : file.standing(text);
}

export function removeEmptyFolders(folder: string): void {
  if (!existsSync(folder) || namesIn(folder).length > 0 || /[\\/]\.git[\\/]hooks$/.test(folder)) return;
  rmdirSync(folder);
  removeEmptyFolders(dirname(folder));
}

/** A run that was killed may have left the draft of a file behind. */
export function sweepDrafts(path: string): void {
  const prefix = `.${basename(path)}.`;
  for (const name of namesIn(dirname(path))) {
    if (name.startsWith(prefix) && /^\d+\.tmp$/.test(name.slice(prefix.length))) {
      rmSync(join(dirname(path), name), { force: true });
    }
  }
}

const lacksExecuteBit = (path: string): boolean => process.platform !== 'win32' && !(statSync(path).mode & 0o100);

function put(path: string, content: string | undefined, { executable, displaces }: Managed): void {
  sweepDrafts(path);
  if (content === undefined) {
    if (!bringBack(path)) rmSync(path, { force: true });
    removeEmptyFolders(dirname(path));
    return;
  }
  if (displaces) setAside(path);
  const isNew = displaces || !lstatSync(path, { throwIfNoEntry: false });
  writeAtomically(path, content, executable && isNew ? 0o755 : undefined);
  if (executable && lacksExecuteBit(path)) chmodSync(path, 0o755);
}

function stepFor(site: Site, path: string, sharers: readonly Managed[], rewrite: Rewrite): Step | undefined {
  const { text: onDisk, lossless, encode } = open(path);
  const before = sharers.some(({ displaces }) => displaces) ? undefined : onDisk;
  let after = before;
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
  else if (!lossless) throw new GateError(`${target} is not UTF-8 text. Save it as UTF-8, and run the command again.`);
  else if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new GateError(`${target} is a folder, and the gate needs a file there. Move it away.`);
  }
  const content = after === undefined || before === undefined ? after : encode(after);
  const verb = after === undefined ? 'remove' : onDisk === undefined ? 'create' : 'change';
  return { verb, target, purpose: file.purpose, take: () => put(path, content, file) };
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
