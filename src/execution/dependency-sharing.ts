// What the checkout needs to know of one package manager or version manager.
import { dirname, join, posix } from 'node:path';
import { isVacant } from '../system/files.ts';
import { type Folders, isFolder } from './mirror.ts';

/** A working tree, and the paths that git ignores in it. */
export interface Lender {
  readonly lender: string;
  readonly ignored: readonly string[];
}

/** The lender is the working tree that has the dependencies installed. */
export interface Loan extends Folders, Lender {
  /** The working tree that the user is in. It differs from the lender in a worktree with nothing installed. */
  readonly current: Lender;
  /** A folder beside the checkout, which is removed with it. */
  readonly aside: string;
  /** The paths of the judged tree. */
  readonly files: readonly string[];
  readonly setup?: string;
  /** The folder of the Python probe. */
  readonly probe: string;
}

/** A virtual environment made for the checkout, and the folder of the project that it serves: `.` for the root. */
export interface ProjectVenv {
  readonly path: string;
  readonly project: string;
}

export interface Prepared {
  /** Added to the commands' environment. `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  readonly venvs?: readonly ProjectVenv[];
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
  /** Makes the tool work in the checkout as it does in the user's folder. The files above are there by then. */
  prepare?(loan: Loan, env: NodeJS.ProcessEnv): Prepared | Promise<Prepared>;
}

/** The folders of the judged tree that hold a file with one of these names. */
export function foldersWith({ files }: Pick<Loan, 'files'>, ...names: string[]): string[] {
  return [...new Set(files.filter((file) => names.includes(posix.basename(file))).map(posix.dirname))];
}

/** The wanted ones among the ignored paths that the checkout has room for: their folder is there, and they are not. */
export function vacantPaths(
  { checkout, ignored }: Pick<Loan, 'checkout' | 'ignored'>,
  isWanted: (path: string) => boolean,
): string[] {
  return ignored.filter(
    (path) => isWanted(path) && isVacant(checkout, path) && isFolder(dirname(join(checkout, path))),
  );
}
