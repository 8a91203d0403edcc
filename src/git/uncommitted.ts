// The files that differ from the last commit, for a caller that only wants to know whether anything has changed.
import { fieldsOf, type Git } from './client.ts';

/** Each line is `XY PATH`. */
const STATUS_LENGTH = 3;

/** Untracked files count, and ignored ones do not. `git` works at the root, and does not look into `skippedFolder`. */
export async function uncommittedPaths(git: Git, skippedFolder: string): Promise<string[]> {
  const options = ['--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=dirty'];
  // Without this, git would write what it finds into the index.
  const env = { GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '0' };
  const listed = await git(['status', ...options, '--', '.', `:(exclude,literal)${skippedFolder}`], { env });
  return fieldsOf(listed).map((line) => line.slice(STATUS_LENGTH));
}
