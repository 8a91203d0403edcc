// Where files went: what git takes for renames, and which files changed together.
import { GateError } from '../model/error.ts';
import { fieldsOf, type Git, type GitOptions } from './client.ts';

export interface PathChange {
  readonly path: string;
  /** What is there afterwards: the same path, another if it was renamed, and nothing if it was deleted. */
  readonly becomes?: string;
}

const FORMAT = ['-r', '-z', '--name-status', '--no-ext-diff', '--no-textconv'];
/** Finding a rename is never worth a download in a partial clone. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_LITERAL_PATHSPECS: '1' };

function parseChanges(fields: readonly string[]): PathChange[] {
  const changes: PathChange[] = [];
  for (let at = 0; at + 1 < fields.length; at += 2) {
    const [status = '', path = ''] = [fields[at]?.trim(), fields[at + 1]];
    if (status.startsWith('R')) changes.push({ path, becomes: fields[++at + 1] });
    else changes.push({ path, becomes: status === 'D' ? undefined : path });
  }
  return changes;
}

/** A partial clone may lack the content that git compares. It can still find the files that were moved unchanged. */
async function changesFrom(git: Git, command: readonly string[], args: readonly string[], options: GitOptions = {}) {
  const run = async (renames: string): Promise<PathChange[]> =>
    parseChanges(fieldsOf(await git([...command, ...FORMAT, renames, ...args], { ...options, env: OFFLINE })));
  try {
    return await run('--find-renames');
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    return run('--find-renames=100%');
  }
}

export function changesBetween(git: Git, from: string, to: string): Promise<PathChange[]> {
  return changesFrom(git, ['diff-tree'], [from, to]);
}

/** All that changed in the commits which `selection` picks among those that touch `paths`, newest first. */
async function changesInLog(git: Git, commit: string, paths: readonly string[], selection: readonly string[]) {
  const named = paths.filter((path) => !/[\r\n]/.test(path));
  if (named.length === 0) return [];
  const command = ['-c', 'log.follow=false', 'log', '--format=', '--no-show-signature', '--no-relative', '--full-diff'];
  return changesFrom(git, command, [...selection, '--stdin'], { input: `${[commit, '--', ...named].join('\n')}\n` });
}

/** The renames and deletions that took `paths` away, newest first. */
export async function removalsOf(git: Git, commit: string, paths: readonly string[]): Promise<PathChange[]> {
  const wanted = new Set(paths);
  const changes = await changesInLog(git, commit, paths, ['--diff-filter=RD']);
  return changes.filter(({ path }) => wanted.has(path));
}

/** All that changed in the latest `commits` commits that touch one of `paths`. */
export function changesAlongside(git: Git, commit: string, paths: readonly string[], commits: number) {
  return changesInLog(git, commit, paths, [`--max-count=${commits}`]);
}
