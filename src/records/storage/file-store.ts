import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRegularFile, type Snapshot } from '../../model/change.ts';
import { isDraftFolder } from '../../system/atomic-write.ts';
import { pathWithin } from '../../system/files.ts';
import { inFolder, isSearchedFolder } from '../bundles.ts';

/** What git knows of where files went. */
export interface SourceHistory {
  /** Those of `paths` that git saw go, each with its next name if it was renamed. That name may be gone too. */
  removalsOf(paths: readonly string[]): Promise<Map<string, string | undefined>>;
  /** The files that have changed since the last commit, or in the latest commits that touch one of `paths`. */
  changedWith(paths: readonly string[]): Promise<string[]>;
}

/** Files by their path from the project's root: on disk, or in a tree of git's. A symbolic link is not a file. */
export interface FileStore {
  list(folder: string): Promise<string[]>;
  bytes(path: string): Promise<Buffer | undefined>;
  /** In bytes, found without reading the file. */
  size(path: string): Promise<number | undefined>;
  /** Whether there is anything at all, a folder included. */
  has(path: string): Promise<boolean>;
  readonly history?: SourceHistory;
}

/** Well above the size of a valid record, so that one that is too large is still searched for credentials. */
export const MAX_READ_MEBIBYTES = 8;

export interface FileContent {
  /** Empty if the file is `unread`. */
  readonly bytes: Buffer;
  /** It is larger than `MAX_READ_MEBIBYTES`. */
  readonly unread?: true;
}

export async function readBounded(store: FileStore, path: string): Promise<FileContent | undefined> {
  const size = await store.size(path);
  if (size === undefined) return undefined;
  if (size > MAX_READ_MEBIBYTES << 20) return { bytes: Buffer.alloc(0), unread: true };
  const bytes = await store.bytes(path);
  return bytes && { bytes };
}

export function treeStore(tree: Snapshot): FileStore {
  return {
    list: async (folder) => (await tree.list(folder)).filter(isRegularFile).map(({ path }) => path),
    bytes: async (path) => (isRegularFile(await tree.entry(path)) ? tree.bytes(path) : undefined),
    size: async (path) => (isRegularFile(await tree.entry(path)) ? tree.size(path) : undefined),
    has: async (path) => (await tree.entry(path)) !== undefined || (await tree.list(path)).length > 0,
  };
}

/** The first symbolic link on the way from `root` to `path`, which need not exist. */
export function firstSymbolicLink(root: string, path: string): string | undefined {
  const steps = path.split('/');
  const places = steps.map((_, index) => steps.slice(0, index + 1).join('/'));
  return places.find((place) => lstatSync(join(root, place), { throwIfNoEntry: false })?.isSymbolicLink());
}

function staysInside(root: string, folder: string): boolean {
  return pathWithin(realpathSync(root), realpathSync(join(root, folder))) !== undefined;
}

export function diskStore(root: string): FileStore {
  const listed = new Set<string>();
  const walk = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = inFolder(folder, entry.name);
      if (entry.isDirectory()) return isSearchedFolder(entry.name) && !isDraftFolder(entry.name) ? walk(path) : [];
      if (!entry.isFile()) return [];
      listed.add(path);
      return [path];
    });
  const exists = (path: string): boolean => existsSync(join(root, path));
  const isFile = (path: string): boolean =>
    listed.has(path) || (exists(path) && lstatSync(join(root, path)).isFile() && staysInside(root, dirname(path)));
  return {
    list: async (folder) => (exists(`${folder}/`) && staysInside(root, folder) ? walk(folder).sort() : []),
    bytes: async (path) => (isFile(path) ? readFileSync(`${root}/${path}`) : undefined),
    size: async (path) => (isFile(path) ? lstatSync(`${root}/${path}`).size : undefined),
    has: async (path) => listed.has(path) || exists(path),
  };
}
