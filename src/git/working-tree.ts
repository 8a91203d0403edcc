// Turns the working tree into a tree object, and finds what is on disk but not in that tree.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { ChangedFile, Snapshot } from '../model/change.ts';
import { type Git, inputOf, linesOf } from './client.ts';
import { changedFiles } from './diff.ts';
import { gitError } from './failure.ts';
import { type SpecialEntries, specialEntries } from './index-entries.ts';
import { isWorktreeOf, uncommittedEdits, untrackedRepositories } from './nested.ts';
import type { Repository } from './repository.ts';
import { temporaryIndex, withIndex, withTemporaryIndex, writeTree } from './temporary-index.ts';

/** What a person sees on disk, and the judged tree lacks. */
export interface LeftOut {
  /** Edits that `assume-unchanged` or `skip-worktree` hides from git. */
  readonly hiddenEdits: readonly ChangedFile[];
  readonly submoduleEdits: readonly string[];
  /** Other clones. A linked worktree of this repository is plainly other work, and is not listed. */
  readonly repositories: readonly string[];
  readonly unreadable: readonly string[];
}

export interface WorkingTree {
  readonly tree: Snapshot;
  readonly leftOut: LeftOut;
}

interface Staged extends Pick<LeftOut, 'repositories' | 'unreadable'> {
  /** Works on the index that holds the files. */
  readonly git: Git;
  /** There was nothing to add to the user's index. */
  readonly isUnchanged?: boolean;
}

/** In a sparse checkout, git would refuse a file outside the checked-out folders. */
function addCommand({ gitDir }: Repository): string[] {
  return existsSync(join(gitDir, 'info', 'sparse-checkout')) ? ['add', '--sparse'] : ['add'];
}

/** Git only warns of a folder that it cannot open, and then leaves its files as the index has them. */
function unreadableFolders(stderr: string): string[] {
  return [...stderr.matchAll(/could not open directory '(.*)\/': /g)].map(([, path = '']) => path);
}

async function stageAll(repository: Repository, indexFile: string): Promise<Staged> {
  const addAll = [...addCommand(repository), '--all'];
  const git = withIndex(repository, indexFile);
  const { exitCode, stderr, stdout } = await git([...addAll, '--verbose'], { answers: [1, 128] });
  // Git warns of a repository that it takes for a new submodule, and fails on one that has no commit.
  const nested = stderr === '' ? [] : await untrackedRepositories(repository);
  if (nested.length === 0) {
    if (exitCode !== 0) throw gitError('add', stderr || `exit code ${exitCode}`);
    return { git, repositories: [], unreadable: unreadableFolders(stderr), isUnchanged: stdout.length === 0 };
  }

  const withoutNested = withTemporaryIndex(repository, repository.indexFile);
  const second = await withoutNested([...addAll, '--pathspec-from-file=-', '--pathspec-file-nul'], {
    input: inputOf(['.', ...nested.map((path) => `:(exclude,literal)${path}`)]),
    env: { GIT_LITERAL_PATHSPECS: '0' },
  });
  return {
    git: withoutNested,
    repositories: nested.filter((path) => !isWorktreeOf(repository, path)),
    unreadable: unreadableFolders(second.stderr),
  };
}

/** Takes a flag off `paths` and stages their edits. Returns undefined if there are no paths. */
async function stageHiddenEdits(
  repository: Repository,
  git: Git,
  flags: Pick<SpecialEntries, 'assumeUnchanged' | 'skipWorktree'>,
): Promise<Snapshot | undefined> {
  const { assumeUnchanged, skipWorktree } = flags;
  if (assumeUnchanged.length + skipWorktree.length === 0) return undefined;
  // `update-index` heeds only one of these options at a time.
  await git(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input: inputOf(assumeUnchanged) });
  await git(['update-index', '--no-skip-worktree', '-z', '--stdin'], { input: inputOf(skipWorktree) });
  await git([...addCommand(repository), '--update']);
  return writeTree(repository, git);
}

/** With `core.ignoreStat`, git itself marks every file `assume-unchanged`, so the mark says nothing of a file. */
async function marksEveryFile({ git }: Repository): Promise<boolean> {
  return linesOf(await git(['config', '--type=bool', '--get', 'core.ignoreStat'], { answers: [1] }))[0] === 'true';
}

/** The tree is what `git add --all` would stage: untracked files count, ignored ones do not. */
export async function readWorkingTree(repository: Repository): Promise<WorkingTree> {
  const indexFile = temporaryIndex(repository, repository.indexFile);
  const staging = stageAll(repository, indexFile);
  // This reads the index, which can wait until the other calls of git have been started.
  const listing = setImmediate().then(() => specialEntries(repository, indexFile));
  // Git may not still be writing when a failure removes the temporary folder.
  await Promise.allSettled([staging, listing]);
  const { git, repositories, unreadable, isUnchanged } = await staging;
  const { submodules, assumeUnchanged, skipWorktree, treeId } = await listing;
  // Where all is committed, the index knows its tree, which saves a call of git.
  if (isUnchanged && treeId && (await repository.objects.find(treeId))) {
    const leftOut = { hiddenEdits: [], submoduleEdits: [], repositories, unreadable };
    return { tree: repository.tree(treeId), leftOut };
  }

  const isMarkedByGit = assumeUnchanged.length > 0 && (await marksEveryFile(repository));
  const unmarked = isMarkedByGit
    ? await stageHiddenEdits(repository, git, { assumeUnchanged, skipWorktree: [] })
    : undefined;
  const tree = unmarked ?? (await writeTree(repository, git));
  const onDisk = await stageHiddenEdits(repository, git, {
    assumeUnchanged: unmarked ? [] : assumeUnchanged,
    skipWorktree,
  });
  const hiddenEdits = onDisk ? await changedFiles(repository, tree, onDisk) : [];
  const submoduleEdits = await uncommittedEdits(repository, submodules);
  return { tree, leftOut: { hiddenEdits, submoduleEdits, repositories, unreadable } };
}
