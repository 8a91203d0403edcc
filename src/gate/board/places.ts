// The places where work can be going on: working trees, and the branches that none of them has checked out.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { linesOf } from '../../git/client.ts';
import type { Repository } from '../../git/repository.ts';

export interface Place {
  /** A remote-tracking branch has its remote's name in front. */
  readonly branch?: string;
  readonly worktree?: string;
  /** The full name of the branch, where no working tree has it. */
  readonly ref?: string;
}

const LOCAL = 'refs/heads/';
const REMOTE = 'refs/remotes/';

async function worktrees({ git }: Repository): Promise<Place[]> {
  const places: Place[] = [];
  for (const line of linesOf(await git(['worktree', 'list', '--porcelain']))) {
    if (line.startsWith('worktree ')) places.push({ worktree: resolve(line.slice('worktree '.length)) });
    if (line.startsWith(`branch ${LOCAL}`))
      places.push({ ...places.pop(), branch: line.slice(`branch ${LOCAL}`.length) });
  }
  // A bare repository has no working tree, and git still lists one whose folder was deleted.
  return places.filter(({ worktree = '' }) => existsSync(join(worktree, '.git')));
}

async function hasOwnCommits({ git }: Repository, ref: string, other: string): Promise<boolean> {
  return (await git(['merge-base', '--is-ancestor', ref, other], { answers: [1] })).exitCode !== 0;
}

/** The branches, less those that `base` contains. A remote one counts if it has commits that the local one lacks. */
async function unmergedBranches(repository: Repository, base?: string): Promise<Place[]> {
  const filter = base === undefined ? [] : [`--no-merged=${base}`];
  const listed = await repository.git(['for-each-ref', '--format=%(refname) %(symref)', ...filter, LOCAL, REMOTE]);
  const refs = linesOf(listed).flatMap((line) => {
    const [ref = '', target] = line.split(' ');
    return target ? [] : ref;
  });
  const places: Place[] = [];
  for (const ref of refs) {
    if (ref.startsWith(LOCAL)) {
      places.push({ ref, branch: ref.slice(LOCAL.length) });
      continue;
    }
    const branch = ref.slice(REMOTE.length);
    const local = LOCAL + branch.slice(branch.indexOf('/') + 1);
    if (!refs.includes(local) || (await hasOwnCommits(repository, ref, local))) places.push({ ref, branch });
  }
  return places;
}

/** `base` is the commit of the default branch. */
export async function placesOfWork(repository: Repository, base?: string): Promise<Place[]> {
  const [trees, branches] = await Promise.all([worktrees(repository), unmergedBranches(repository, base)]);
  const checkedOut = new Set(trees.map(({ branch }) => LOCAL + branch));
  return [...trees, ...branches.filter(({ ref = '' }) => !checkedOut.has(ref))];
}
