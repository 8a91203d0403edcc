// Rebuilds an installed folder out of links, so that what a command adds to it or removes stays in the checkout.
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathWithin, readBytes } from '../system/files.ts';

/**
 * - `link`: stands for the original.
 * - `open`: a folder of its own, whose entries are planned in turn; a file is copied.
 * - `link-files`: as `open`, but a file is linked. An installer can then replace a package without reaching the original.
 * - `rewrite`: a copy in which the original folder's path has become the checkout's.
 * - `skip`: left out.
 * - a path: a link to that place in the checkout.
 */
type Treatment = 'link' | 'open' | 'link-files' | 'rewrite' | 'skip' | { readonly linkTo: string };
/** `path` is the entry's from the top of the installed folder, which is itself always opened. */
export type MirrorPlan = (path: string) => Treatment;

export interface Folders {
  /** The user's working trees, innermost first. */
  readonly originals: readonly string[];
  readonly checkout: string;
  /** An installed folder that gets another place than its own in the checkout. Paths into it are changed to match. */
  readonly relocated?: { readonly from: string; readonly to: string };
}

/** Installers write paths into launchers and pointer files, which are far smaller. A larger file is a program. */
const LARGEST_SCRIPT = 1 << 20;

/** The same place in the checkout, for a path in the user's folder. */
export function pathInCheckout({ originals, checkout }: Folders, path: string): string | undefined {
  const inner = originals.map((original) => pathWithin(original, path)).find((one) => one !== undefined);
  return inner === undefined ? undefined : join(checkout, inner);
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function link(target: string, path: string): void {
  const isFile = statSync(target, { throwIfNoEntry: false })?.isFile();
  // Windows lets anyone make a junction, but not a link to a file.
  if (isFile && process.platform === 'win32') copyFileSync(target, path);
  else symlinkSync(target, path, 'junction');
}

function rewrite(from: string, to: string, { originals, checkout, relocated }: Folders): void {
  const { size, mode } = statSync(from);
  const bytes = size < LARGEST_SCRIPT ? readBytes(from) : undefined;
  if (!bytes || bytes.includes(0)) {
    copyFileSync(from, to);
    return;
  }
  // Latin-1 maps each byte to one character, so the rest of the file stays as it is.
  const asBytes = (path: string): string => Buffer.from(path).toString('latin1');
  const moves = [...(relocated ? [relocated] : []), ...originals.map((original) => ({ from: original, to: checkout }))];
  const replacements = new Map(moves.map((move) => [asBytes(move.from), asBytes(move.to)]));
  const escaped = [...replacements.keys()].map((path) => path.replace(/[^\w/]/g, '\\$&'));
  const pattern = RegExp(`(?:${escaped.join('|')})(?![\\w.-])`, 'g');
  const text = bytes.toString('latin1').replace(pattern, (path) => replacements.get(path) ?? path);
  writeFileSync(to, text, { encoding: 'latin1', mode });
}

/** Returns the places in the checkout that links now lead to. What the judged tree itself has at `to` stays. */
export function mirror(from: string, to: string, plan: MirrorPlan, folders: Folders, prefix = ''): string[] {
  const present = lstatSync(to, { throwIfNoEntry: false });
  if (present && !present.isDirectory()) return [];
  mkdirSync(to, { recursive: true });
  return readdirSync(from, { withFileTypes: true }).flatMap((entry) => {
    const [source, path] = [join(from, entry.name), join(to, entry.name)];
    const treatment = plan(prefix + entry.name);
    if (treatment === 'skip') return [];
    if (entry.isDirectory() && (treatment === 'open' || treatment === 'link-files' || treatment === 'rewrite')) {
      return mirror(source, path, plan, folders, `${prefix}${entry.name}/`);
    }
    if (present && lstatSync(path, { throwIfNoEntry: false })) return [];
    if (typeof treatment === 'object') {
      link(treatment.linkTo, path);
      return [treatment.linkTo];
    }
    if (entry.isSymbolicLink()) {
      const text = readlinkSync(source);
      const beside = resolve(dirname(path), text);
      const staysInside = [folders.checkout, folders.relocated?.to].some(
        (top) => top && pathWithin(top, beside) !== undefined,
      );
      const inner = staysInside ? beside : pathInCheckout(folders, resolve(from, text));
      link(inner ?? source, path);
      return inner ?? [];
    }
    if (treatment === 'link' || treatment === 'link-files' || !entry.isFile()) link(source, path);
    else if (treatment === 'rewrite') rewrite(source, path, folders);
    else copyFileSync(source, path);
    return [];
  });
}
