// Files that git tracks and that a sparse checkout leaves off the disk. They exist, and must not be written anew.
import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import { listSome, shellWord } from '../model/text.ts';
import { gitEnvironment } from '../system/environment.ts';
import { directGitClient, fieldsOf, linesOf } from './client.ts';
import { entryOf } from './tree.ts';

/** `git ls-files -t --stage` prints `S MODE ID STAGE\tPATH` for a file with the skip-worktree bit. */
const SKIPPED = /^S (\d+) (\w+) \d\t(.*)$/s;

const isRepository = (root: string): boolean => existsSync(join(root, '.git'));

export async function isSparse(root: string): Promise<boolean> {
  if (!isRepository(root)) return false;
  const query = ['config', '--type=bool', '--get', 'core.sparseCheckout'];
  return linesOf(await directGitClient(root, gitEnvironment())(query, { answers: [1] }))[0] === 'true';
}

/** The files that are left off the disk, at or below `paths`. The path `.` stands for the whole tree. */
export async function notCheckedOut(root: string, paths: readonly string[]): Promise<Map<string, Entry>> {
  const missing = new Map<string, Entry>();
  if (paths.length === 0 || !isRepository(root)) return missing;
  const query = ['--literal-pathspecs', 'ls-files', '-z', '-t', '--stage', '--', ...paths];
  for (const line of fieldsOf(await directGitClient(root, gitEnvironment())(query))) {
    const [, mode, id, path] = SKIPPED.exec(line) ?? [];
    if (!mode || !id || !path) continue;
    if (!lstatSync(join(root, path), { throwIfNoEntry: false })) missing.set(path, entryOf(mode, id));
  }
  return missing;
}

export function describeNotCheckedOut(paths: readonly string[]): { message: string; remedy: string } {
  const topLevel = new Set(paths.map((path) => shellWord(path.replace(/\/.*/s, ''))));
  return {
    message: `This sparse checkout leaves out ${listSome(paths, 3)}, which git tracks.`,
    remedy: `At the repository's root, run \`git sparse-checkout add ${[...topLevel].join(' ')}\`, and try again.`,
  };
}

/** Refuses to go on unless every tracked file at or below `paths` is on disk. */
export async function requireCheckedOut(
  root: string,
  paths: readonly string[],
  outcome = 'Nothing was changed.',
): Promise<void> {
  const missing = await notCheckedOut(root, paths);
  if (missing.size === 0) return;
  const { message, remedy } = describeNotCheckedOut([...missing.keys()]);
  throw new GateError(`${message} ${outcome} ${remedy}`);
}
