// An agent may work in a linked worktree while its events name the main checkout. The guard notes each worktree that
// a tool call reaches, so that the stop can be judged there too.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { directGitClient } from '../git/client.ts';
import { locate } from '../git/repository.ts';
import { sha256OfPieces } from '../model/digest.ts';
import { gitEnvironment } from '../system/environment.ts';
import { openSession } from './session.ts';

/** `ran`: a command started there, and may only have read. */
export type Visit = 'wrote' | 'ran';

const WRITTEN = 'written';

/** Changes when a file or the branch does. */
async function stateOf(root: string): Promise<string> {
  const git = directGitClient(root, { ...gitEnvironment(), GIT_OPTIONAL_LOCKS: '0' });
  const queries = [
    ['status', '--porcelain=v2', '--branch', '--untracked-files=all'],
    ['diff-files', '--patch', '--no-ext-diff', '--no-textconv'],
  ];
  return sha256OfPieces((await Promise.all(queries.map((query) => git(query)))).map(({ stdout }) => stdout));
}

/** `home` is any working tree of the agent's repository. Visits to other repositories are dropped. */
export async function noteVisits(home: string, id: string, visits: ReadonlyMap<string, Visit>): Promise<void> {
  if (!existsSync(join(home, '.git'))) return;
  const { commonDir } = await locate(home);
  const session = openSession(commonDir, id);
  for (const [root, visit] of visits) {
    const { worktrees = {} } = session.memory;
    const isKnown = worktrees[root] === WRITTEN || (visit === 'ran' && root in worktrees);
    if (isKnown || (await locate(root)).commonDir !== commonDir) continue;
    session.remember({ worktrees: { ...worktrees, [root]: visit === 'wrote' ? WRITTEN : await stateOf(root) } });
  }
}

/** The worktrees that the agent wrote to, or that have changed since it ran a command there. */
export async function changedWorktrees(commonDir: string, id: string): Promise<string[]> {
  const changed: string[] = [];
  for (const [root, state] of Object.entries(openSession(commonDir, id).memory.worktrees ?? {})) {
    if (existsSync(join(root, '.git')) && (state === WRITTEN || state !== (await stateOf(root)))) changed.push(root);
  }
  return changed;
}
