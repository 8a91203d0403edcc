// What the checkout needs to know of one package manager or version manager.
import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isFreePath } from '../system/files.ts';
import { type Folders, isFolder } from './mirror.ts';

/** A working tree, and the paths that git ignores in it. */
export interface WorkingTree {
  readonly sourceRoot: string;
  readonly ignored: readonly string[];
}

/** `sourceRoot` is the working tree that has the dependencies installed. */
export interface SharingContext extends Folders, WorkingTree {
  /** The working tree that the user is in. It differs from that one in a worktree with nothing installed. */
  readonly current: WorkingTree;
  /** A folder beside the checkout, which is removed with it. */
  readonly scratchFolder: string;
  /** The paths of the judged tree. */
  readonly files: readonly string[];
  readonly setup?: string;
  /** The folder that holds the files of all probes. */
  readonly probeFolder: string;
}

/** A virtual environment made for the checkout, and the folder of the project that it serves: `.` for the root. */
export interface ProjectEnvironment {
  readonly path: string;
  readonly project: string;
}

export interface Prepared {
  /** Added to the commands' environment. `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  readonly environments?: readonly ProjectEnvironment[];
  /** The ignored build output that the project's own packages need. */
  readonly buildOutput?: readonly string[];
  /** What the tool may write about the checkout in the user's caches. It is removed with the checkout. */
  readonly leftovers?: readonly string[];
}

export interface DependencySharing {
  /** The names of settings and lock files that the checkout gets a copy of, where git ignores them. */
  readonly localFiles?: RegExp;
  /** The names of files that the tool also looks for in the folders above a project. */
  readonly inheritedFiles?: readonly string[];
  /** Variables that list folders. An entry in the user's folder is changed to the same place in the checkout. */
  readonly searchPathVariables?: readonly string[];
  /** Variables that `prepare` sets to keep the tool from installing. The policy's `setup` does not get them. */
  readonly variablesNotForSetup?: readonly string[];
  isInstalledIn?(tree: WorkingTree): boolean;
  /** Called when all tools are prepared. Returns the variables that make commands use one of the `environments`. */
  activate?(
    context: SharingContext,
    environments: readonly ProjectEnvironment[],
    env: NodeJS.ProcessEnv,
  ): NodeJS.ProcessEnv;
  /** Makes the tool work in the checkout as it does in the user's folder. The files above are there by then. */
  prepare?(context: SharingContext, env: NodeJS.ProcessEnv): Prepared | Promise<Prepared>;
}

/** The folders of the judged tree that hold a file with one of these names. */
export function foldersWith({ files }: Pick<SharingContext, 'files'>, ...names: string[]): string[] {
  return [...new Set(files.filter((file) => names.includes(posix.basename(file))).map(posix.dirname))];
}

/** The wanted ones among the ignored paths that the checkout has room for: their folder is there, and they are not. */
export function freeIgnoredPaths(
  { checkout, ignored }: Pick<SharingContext, 'checkout' | 'ignored'>,
  isWanted: (path: string) => boolean,
): string[] {
  return ignored.filter(
    (path) => isWanted(path) && isFreePath(checkout, path) && isFolder(dirname(join(checkout, path))),
  );
}

/** The nearest file called `name` in the folders above `folder`. */
export function fileAbove(folder: string, name: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder) return undefined;
  return existsSync(join(parent, name)) ? join(parent, name) : fileAbove(parent, name);
}

export function hasIgnoredFolder({ ignored }: WorkingTree, name: string): boolean {
  return ignored.some((path) => path.split('/').includes(name));
}
