import { join } from 'node:path';
import type { ChangedFile, Snapshot } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import { listSome } from '../model/text.ts';
import { readText } from '../system/files.ts';
import { Branches, type Revision } from './branches.ts';
import { linesOf } from './client.ts';
import { changedFiles } from './diff.ts';
import { expectBlobs } from './prefetch.ts';
import type { Repository } from './repository.ts';
import { editedTree, stagedTree } from './snapshots.ts';
import { type LeftOut, readWorkingTree, type WorkingTree } from './working-tree.ts';

export interface ChangeRequest {
  /** Found from the branch if left out. */
  readonly base?: string | Revision;
  /** The working tree if left out. */
  readonly head?: { readonly staged: true } | { readonly revision: string };
  readonly branch?: string;
  /** The commit that policy, signers and issued contracts come from, where that is not the base's tip. */
  readonly authority?: string;
}

export interface Commit {
  readonly id: string;
  readonly parents: readonly string[];
}

/** What is judged. The CLI, the hooks and the Action each build one from their own input. */
export interface Change {
  readonly repository: Repository;
  readonly base: Revision;
  readonly branch?: string;
  /** The merge base: the `before` of every changed file. */
  readonly fork: Snapshot;
  readonly forkCommit?: string;
  /** The tip of the base branch. */
  readonly tip: Snapshot;
  /** Where policy, signers, schemas and issued contracts are read from. */
  readonly authority: Snapshot;
  readonly head: Snapshot;
  /** The commit that `head` is, or sits on top of. */
  readonly headCommit?: string;
  /** The commits that base lacks, parents first. */
  readonly commits: readonly Commit[];
  readonly files: readonly ChangedFile[];
  readonly notes: readonly string[];
  /** Only where `head` is the working tree. */
  readonly leftOut?: LeftOut;
}

function shallowError(base: Revision): GateError {
  return new GateError(
    `This clone is shallow and lacks the history back to where the change left ${base.name}. ` +
      'Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.',
  );
}

/** The commits of `heads` that the base lacks, and the merge base. */
async function history(
  repository: Repository,
  base: Revision,
  heads: readonly string[],
): Promise<{ forkCommit?: string; commits: Commit[] }> {
  if (heads.length === 0 || heads.every((head) => head === base.commit)) return { forkCommit: heads[0], commits: [] };
  const range = [...heads, ...(base.commit ? [`^${base.commit}`] : [])];
  const listed = linesOf(await repository.git(['rev-list', '--topo-order', '--reverse', '--parents', ...range]));
  const commits = listed.map((line): Commit => {
    const [id = '', ...parents] = line.split(' ');
    return { id, parents };
  });
  if (!base.commit) return { commits };
  if (repository.shallow && commits.some(({ parents }) => parents.length === 0)) throw shallowError(base);

  const branchCommits = new Set(commits.map(({ id }) => id));
  const reached = [...heads, ...commits.flatMap(({ parents }) => parents)];
  const boundary = new Set(reached.filter((id) => !branchCommits.has(id)));
  // With several heads, git gives the merge base that their merge commit will have.
  const [forkCommit] =
    boundary.size === 1
      ? boundary
      : linesOf(await repository.git(['merge-base', base.commit, ...heads], { answers: [1] }));
  // Where the base's commits are dated before their parents, git has listed shared commits as the branch's own.
  if (forkCommit && branchCommits.has(forkCommit)) return history(repository, { ...base, commit: forkCommit }, heads);
  if (forkCommit) return { forkCommit, commits };
  throw new GateError(
    `The change and ${base.name} have no merge base: their histories are unrelated. Pass the right \`--base\`. ` +
      'For a branch that stands alone, run `git config branch.NAME.gh-merge-base NAME`.',
  );
}

/** HEAD, and during a merge the commits that are being merged. */
async function checkedOutCommits(repository: Repository): Promise<string[]> {
  const head = await repository.findCommit('HEAD');
  const merging = readText(join(repository.gitDir, 'MERGE_HEAD'))?.match(/^[0-9a-f]+$/gm) ?? [];
  return head ? [head, ...merging] : [];
}

async function endpoints(
  repository: Repository,
  request: ChangeRequest,
): Promise<Pick<Change, 'base' | 'branch' | 'forkCommit' | 'headCommit' | 'commits' | 'notes'>> {
  const branches = await Branches.read(repository);
  const revision = request.head && 'revision' in request.head ? request.head.revision : undefined;
  const heads =
    revision === undefined ? await checkedOutCommits(repository) : [(await branches.resolve(revision)).commit];
  const branch = request.branch ?? (revision && branches.nameOf(revision)) ?? branches.current;
  const given = typeof request.base === 'string' ? await branches.resolve(request.base) : request.base;
  const base = given ?? (await branches.defaultBase(branch));
  const { forkCommit, commits } = await history(repository, base, heads);

  const local = branches.nameOf(base.name);
  const unpushed = local && local !== branch && commits.some(({ id }) => id === branches.localTip(local));
  const notes = unpushed ? [`Commits on ${local} that ${base.name} lacks count as part of this change.`] : [];
  return { base, branch: branch || undefined, forkCommit, headCommit: heads[0], commits, notes };
}

/** What head adds since its merge base with the base, less any path that is identical on head and on the base's tip. */
async function filesOf(repository: Repository, fork: Snapshot, tip: Snapshot, head: Snapshot): Promise<ChangedFile[]> {
  const [sinceFork, againstTip] = await Promise.all([
    changedFiles(repository, fork, head),
    fork.id === tip.id ? undefined : changedFiles(repository, tip, head),
  ]);
  const differing = againstTip && new Set(againstTip.map(({ path }) => path));
  return differing ? sinceFork.filter(({ path }) => differing.has(path)) : sinceFork;
}

async function uncommittedHead(repository: Repository, { head }: ChangeRequest): Promise<Partial<WorkingTree>> {
  if (!head) return readWorkingTree(repository);
  return 'staged' in head ? { tree: await stagedTree(repository) } : {};
}

export async function readChange(repository: Repository, request: ChangeRequest): Promise<Change> {
  const uncommitted = uncommittedHead(repository, request);
  const ends = endpoints(repository, request);
  // Neither may still be writing when a failure of the other removes the temporary folder.
  await Promise.allSettled([uncommitted, ends]);
  const { base, forkCommit, headCommit, commits } = await ends;
  const { tree, leftOut } = await uncommitted;

  const treeOf = (commit?: string): Promise<Snapshot> | Snapshot =>
    commit ? repository.treeOf(commit) : repository.emptyTree;
  const [head, fork, tip, authority] = await Promise.all([
    tree ?? treeOf(headCommit),
    treeOf(forkCommit),
    treeOf(base.commit),
    treeOf(request.authority ?? base.commit),
  ]);
  // Contracts are looked for in each commit of the change, and in its parents.
  const searched = repository.partialClone ? [...new Set(commits.flatMap(({ id, parents }) => [id, ...parents]))] : [];
  const compared = [headCommit, forkCommit, base.commit, request.authority].filter((commit) => commit !== undefined);
  await repository.partialClone?.fetchTrees([...compared, ...searched]);
  const files = await filesOf(repository, fork, tip, head);
  await expectBlobs(repository, files, [head, fork, tip, authority, ...(await Promise.all(searched.map(treeOf)))]);
  return { repository, ...(await ends), fork, tip, authority, head, files, leftOut };
}

/** `change` with the edits that an index flag hides from git, for the paths that `isWanted` chooses. */
export async function withHiddenEdits(change: Change, isWanted: (path: string) => boolean): Promise<Change> {
  const { repository, fork, tip, leftOut } = change;
  const wanted = leftOut?.hiddenEdits.filter(({ path }) => isWanted(path)) ?? [];
  if (!leftOut || wanted.length === 0) return change;
  const head = await editedTree(repository, change.head, new Map(wanted.map(({ path, after }) => [path, after])));
  const note =
    `The edits of ${listSome(wanted.map(({ path }) => path))} were judged, but git would not commit them: ` +
    'assume-unchanged or skip-worktree hides them.';
  return {
    ...change,
    head,
    files: await filesOf(repository, fork, tip, head),
    notes: [...change.notes, note],
    leftOut: { ...leftOut, hiddenEdits: leftOut.hiddenEdits.filter(({ path }) => !isWanted(path)) },
  };
}
