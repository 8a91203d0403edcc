// Node resolves a link to its real path. A package that leads on to one of the project's own is therefore copied:
// from the original folder it would find the original's code.

import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { DependencySharing, SharingContext } from '../../execution/dependency-sharing.ts';
import { hasIgnoredFolder } from '../../execution/dependency-sharing.ts';
import { isFolder, type MirrorPlan, mirror } from '../../execution/mirror.ts';
import { hasOnlyFoldersOnWay, namesIn, pathWithin, readTextWithin } from '../../system/files.ts';

const INSTALLS_PACKAGES =
  /\b(npm|pnpm|yarn|bun|deno)\s+(-\S+\s+)*(ci|clean-install|i|install)\b|\byarn\s*($|[;&|]|--(frozen|immutable))/m;
const CACHES = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
/** npm allows no longer names. */
const PACKAGE_NAME = /^(@[\w.-]{1,100}\/)?\w[\w.-]{0,213}$/;
const CONTAINERS = /^(\.bin|\.pnpm|(\.pnpm\/node_modules)(\/\.bin)?|(\.pnpm\/node_modules\/)?@[^/]+)$/;

interface Manifest {
  readonly name?: unknown;
  readonly main?: unknown;
  readonly exports?: unknown;
  /** Dependencies of every kind, with their version ranges. */
  readonly needs: Readonly<Record<string, unknown>>;
}

function readManifest(folder: string): Manifest {
  try {
    const { dependencies, devDependencies, peerDependencies, optionalDependencies, ...rest } = JSON.parse(
      readTextWithin(folder, 'package.json') ?? '{}',
    );
    const own = !folder.includes('node_modules') && devDependencies;
    return { ...rest, needs: { ...peerDependencies, ...optionalDependencies, ...own, ...dependencies } };
  } catch {
    // Fixtures hold broken manifests on purpose. If a real one is broken, the package manager or Node says so.
    return { needs: {} };
  }
}

function packagesIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) => {
    if (name.startsWith('@')) return namesIn(join(folder, name)).map((inner) => `${name}/${inner}`);
    return name.startsWith('.') ? [] : [name];
  });
}

/** Each installed package's folder below `node_modules`, with its name and the names that it can load. */
function installedIn(folder: string): { path: string; name: string; needs: string[] }[] {
  const plain = packagesIn(folder)
    .filter((name) => lstatSync(join(folder, name)).isDirectory())
    .map((name) => ({ path: name, name, needs: Object.keys(readManifest(join(folder, name)).needs) }));
  const stored = namesIn(join(folder, '.pnpm')).map((entry) => ({
    path: `.pnpm/${entry}`,
    name: entry.replace(/(?<=.)@.*/, '').replace('+', '/'),
    needs: packagesIn(join(folder, '.pnpm', entry, 'node_modules')),
  }));
  return [...plain, ...stored];
}

/** The folders of the packages that depend on one of `own`, directly or not. */
function dependents(folder: string, own: readonly string[]): Set<string> {
  const installed = own.length > 0 ? installedIn(folder) : [];
  const names = new Set(own);
  const paths = new Set<string>();
  for (const needed of names) {
    for (const { path, name } of installed.filter(({ needs }) => needs.includes(needed))) {
      names.add(name);
      paths.add(path);
    }
  }
  return paths;
}

/** The project's own packages by name, with their folders in the checkout. */
function ownPackages(checkout: string, files: readonly string[]): Map<string, string> {
  const folders = files
    .filter((file) => /(^|\/)package\.json$/.test(file))
    .map((file) => dirname(join(checkout, file)));
  // Of two with one name, the deeper one is a fixture.
  const named = folders.sort((a, b) => b.length - a.length).map((folder) => [readManifest(folder).name, folder]);
  return new Map(
    named.filter((pair): pair is [string, string] => typeof pair[0] === 'string' && PACKAGE_NAME.test(pair[0])),
  );
}

/** For the installed folder `from`, which serves the package in the checkout's folder `importer`. */
function nodeModulesPlan(from: string, importer: string, own: ReadonlyMap<string, string>): MirrorPlan {
  // Reading every installed manifest takes time, and a lone package is seldom linked into its own node_modules.
  const isLinked = (name: string): boolean =>
    lstatSync(join(from, name), { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  const copied = dependents(from, own.size > 1 ? [...own.keys()] : [...own.keys()].filter(isLinked));
  const { needs } = readManifest(importer);
  // Some package managers install a copy of a local folder, and the copy is of an earlier version.
  const isStaleCopy = (name: string): boolean =>
    /^(file|workspace):(?!.*\.(tgz|tar\.gz)$)/.test(`${needs[name]}`) &&
    existsSync(join(from, name)) &&
    realpathSync(join(from, name)).includes('node_modules');
  return (path) => {
    const linkTo = own.get(path);
    if (linkTo && isStaleCopy(path)) return { linkTo };
    if (CACHES.test(path)) return 'skip';
    // Deno rewrites its lock and its cache file, and lets a package be read only where it lies in node_modules.
    if (/^\.deno(\/|$)/.test(path)) return 'open';
    const top = path.split('/', /^(@|\.pnpm\/)/.test(path) ? 2 : 1).join('/');
    if (CONTAINERS.test(path) || copied.has(top)) return 'open';
    return /^\.bin\/|^\.[^/]*\.(json|ya?ml)$/.test(path) ? 'rewrite' : 'link';
  };
}

/** Such a `setup` would write through the links into the user's folder, and needs nothing from it. */
export function installsPackages({ setup = '' }: SharingContext): boolean {
  return INSTALLS_PACKAGES.test(setup);
}

/** Node looks in parent folders too, which is how a worktree inside another gets its packages. */
function nodeModulesAbove(folder: string): string | undefined {
  const candidate = join(folder, 'node_modules');
  if (isFolder(candidate)) return candidate;
  return dirname(folder) === folder ? undefined : nodeModulesAbove(dirname(folder));
}

/** Returns the folders of the checkout that packages link to. */
function borrowPackages(sharing: SharingContext): string[] {
  const { checkout, sourceRoot, ignored, files } = sharing;
  if (installsPackages(sharing)) return [];
  // Where some of its files are committed, git lists the rest of a folder one by one.
  const inner = new Set(ignored.flatMap((path) => /^(?:.*?\/)?node_modules(?=\/|$)/.exec(path)?.[0] ?? []));
  const folders = new Map([...inner].map((path) => [path, join(sourceRoot, path)]));
  const above = !existsSync(join(sourceRoot, 'node_modules')) && nodeModulesAbove(sourceRoot);
  if (above) folders.set('node_modules', above);
  const own = ownPackages(checkout, folders.size > 0 ? files : []);
  return [...folders].flatMap(([path, from]) => {
    const to = join(checkout, path);
    if (!isFolder(from) || !hasOnlyFoldersOnWay(checkout, path) || !isFolder(dirname(to))) return [];
    return mirror(from, to, nodeModulesPlan(from, dirname(to), own), sharing);
  });
}

/** The ignored paths that a linked package names as its entry points. */
function buildOutput({ checkout, ignored }: SharingContext, linked: readonly string[]): string[] {
  const folders = new Set(linked.flatMap((path) => pathWithin(checkout, path) ?? []));
  return [...folders]
    .filter((folder) => !folder.includes('node_modules'))
    .flatMap((folder) => {
      const { main, exports } = readManifest(join(checkout, folder));
      const entries = JSON.stringify([main, exports]).match(/(?<=")[^",:]+(?=")/g) ?? [];
      const needed = [folder, ...entries.map((entry) => posix.join(folder, entry))];
      return ignored.filter((path) => needed.some((entry) => `${entry}/`.startsWith(`${path}/`)));
    });
}

export const nodeModules: DependencySharing = {
  searchPathVariables: ['NODE_PATH'],
  isInstalledIn: (tree) => hasIgnoredFolder(tree, 'node_modules'),
  prepare: (sharing) => ({ buildOutput: buildOutput(sharing, borrowPackages(sharing)) }),
};
