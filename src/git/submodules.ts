// Finds a repository on this machine from which a submodule can be checked out.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../system/files.ts';
import { fieldsOf, type Git } from './client.ts';

export interface Submodule {
  readonly path: string;
  readonly commit: string;
  /** Its name in .gitmodules. A repository that was committed by accident has none. */
  readonly name?: string;
}

/** The places that may hold a repository's files and objects, in the order in which they are tried. */
export interface Copies {
  readonly roots: readonly string[];
  readonly gitDirs: readonly string[];
}

/** Whether `folder` is the top of a worktree that `git worktree add` has made. */
export function isLinkedWorktree(folder: string): boolean {
  const link = join(folder, '.git');
  // An ignored folder may be closed to this user, as a database's is. It then seems to have no such file.
  return existsSync(link) && /^gitdir: .*\/worktrees\/[^/]+$/.test(readText(link)?.trim() ?? '');
}

/** The submodules of the tree that `git` has just checked out. */
export async function submodulesOf(git: Git): Promise<Submodule[]> {
  const pathSettings = ['config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$'];
  const [entries, settings] = await Promise.all([
    git(['ls-files', '--stage', '-z']),
    // A broken .gitmodules names nothing, and the user's own copies are still found by their paths.
    git(pathSettings, { answers: [1, 128] }),
  ]);
  const names = new Map(
    fieldsOf(settings).map((field) => {
      const [, name, path] = /^submodule\.(.*)\.path\n(.*)$/s.exec(field) ?? [];
      return [path, name];
    }),
  );
  return fieldsOf(entries).flatMap((field) => {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(field) ?? [];
    return commit && path ? [{ path, commit, name: names.get(path) }] : [];
  });
}

/** Git keeps a submodule's repository below `modules`, also once its folder has been emptied. */
export function copiesOf({ path, name }: Submodule, parent: Copies): Copies {
  const roots = parent.roots.map((root) => join(root, path)).filter((root) => name || !isLinkedWorktree(root));
  const hasSafeName = name !== undefined && !name.split(/[/\\]/).includes('..');
  const stored = hasSafeName ? parent.gitDirs.map((gitDir) => join(gitDir, 'modules', name)) : [];
  return { roots, gitDirs: [...roots.map((root) => join(root, '.git')), ...stored].filter(existsSync) };
}

export async function gitDirWith(commit: string, { gitDirs }: Copies, git: Git): Promise<string | undefined> {
  for (const gitDir of gitDirs) {
    const options = { env: { GIT_DIR: gitDir, GIT_NO_LAZY_FETCH: '1' }, answers: [1, 128] };
    if ((await git(['cat-file', '-e', `${commit}^{tree}`], options)).exitCode === 0) return gitDir;
  }
  return undefined;
}
