// Repositories inside the working tree: submodules, linked worktrees and other clones.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { commandEnvironment } from '../system/environment.ts';
import { readText, staysWithin } from '../system/files.ts';
import { directGitClient, fieldsOf } from './client.ts';
import type { Repository } from './repository.ts';

const AT_ONCE = 8;

/** The repositories that are neither ignored nor submodules. Git lists each as a folder, and all else as files. */
export async function untrackedRepositories({ git }: Repository): Promise<string[]> {
  const untracked = fieldsOf(await git(['ls-files', '-z', '--others', '--exclude-standard']));
  return untracked.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1));
}

/** Whether the folder at `path` is another worktree of the same repository. */
export function isWorktreeOf({ root, commonDir }: Repository, path: string): boolean {
  const folder = join(root, path);
  const gitDir = /^gitdir: (.+)/.exec(readText(join(folder, '.git')) ?? '')?.[1];
  return gitDir !== undefined && staysWithin(join(commonDir, 'worktrees'), resolve(folder, gitDir));
}

async function editsIn(root: string, submodule: string): Promise<string[]> {
  const folder = join(root, submodule);
  const git = directGitClient(folder, { ...commandEnvironment(folder), GIT_OPTIONAL_LOCKS: '0', LANGUAGE: 'en' });
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=normal', '--ignore-submodules=none'];
  // Each field is two letters of status, a space and the path.
  return fieldsOf(await git(['status', ...options])).map((field) => `${submodule}/${field.slice(3)}`);
}

/** The paths inside `submodules` that differ from the commit that is checked out there. */
export async function uncommittedEdits({ root }: Repository, submodules: readonly string[]): Promise<string[]> {
  const checkedOut = [...new Set(submodules)].filter((path) => existsSync(join(root, path, '.git')));
  const edits: string[][] = [];
  for (let start = 0; start < checkedOut.length; start += AT_ONCE) {
    const batch = checkedOut.slice(start, start + AT_ONCE);
    edits.push(...(await Promise.all(batch.map((submodule) => editsIn(root, submodule)))));
  }
  return edits.flat();
}
