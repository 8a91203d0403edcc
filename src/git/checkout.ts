import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import type { Snapshot } from '../model/change.ts';
import { commandEnvironment } from '../system/environment.ts';
import { readBytes } from '../system/files.ts';
import { scratchFolder } from '../system/scratch.ts';
import { directGitClient, fieldsOf, inputOf, linesOf } from './client.ts';
import { LFS_MAY_FAIL } from './lfs.ts';
import type { Location, Repository } from './repository.ts';
import { type Copies, copiesOf, gitDirWith, isLinkedWorktree, submodulesOf } from './submodules.ts';

export interface Checkout {
  readonly root: string;
  /** An empty folder beside the checkout, for what a run needs but should not find in its tree. */
  readonly scratchFolder: string;
  /** The submodules whose commit is in no repository at hand. */
  readonly emptySubmodules: readonly string[];
  remove(): void;
}

/** The user's settings must not run hooks, or leave files out of the checkout. */
const SETTINGS = [
  `core.hooksPath=${devNull}`,
  'core.sparseCheckout=false',
  'core.splitIndex=false',
  'core.fsmonitor=false',
  'submodule.recurse=false',
  'index.sparse=false',
  LFS_MAY_FAIL,
].flatMap((setting) => ['-c', setting]);

/** A repository that has a tree's objects. */
interface TreeSource {
  readonly gitDir: string;
  /** Further folders of objects. */
  readonly objects: readonly string[];
  /** Where its submodules may be found. */
  readonly copies: Copies;
}

/** Fills `root` with `tree`, through the source's own filters and line-ending settings. Returns the submodules left empty. */
async function unpack(source: TreeSource, tree: string, root: string, index: string): Promise<string[]> {
  const git = directGitClient(root, {
    ...commandEnvironment(root),
    GIT_DIR: source.gitDir,
    GIT_WORK_TREE: root,
    GIT_INDEX_FILE: index,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: source.objects.map((folder) => JSON.stringify(folder)).join(delimiter),
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_TERMINAL_PROMPT: '0',
  });
  await git([...SETTINGS, 'read-tree', '--reset', '-u', tree]);
  if (!existsSync(join(root, '.gitmodules'))) return [];

  const empty: string[] = [];
  for (const [position, submodule] of (await submodulesOf(git)).entries()) {
    const { path, commit, name } = submodule;
    const copies = copiesOf(submodule, source.copies);
    const gitDir = await gitDirWith(commit, copies, directGitClient(root, commandEnvironment(root)));
    if (gitDir) {
      const inner = await unpack({ gitDir, objects: [], copies }, commit, join(root, path), `${index}-${position}`);
      empty.push(...inner.map((innerPath) => `${path}/${innerPath}`));
    } else if (name) empty.push(path);
  }
  return empty;
}

/** The working tree that the user is in, and then the main one if that is another. */
export function workingTreesOf({ root, commonDir }: Location): string[] {
  return [...new Set([root, ...(basename(commonDir) === '.git' ? [dirname(commonDir)] : [])])];
}

/**
 * Checks out exactly `tree` in a temporary folder. Test suites and linters call git, so the folder is a repository
 * of its own, which reads the original's objects. Whatever they do to it stays there. `parent` is the commit below the tree.
 */
export async function checkOut(repository: Repository, tree: Snapshot, parent?: string): Promise<Checkout> {
  const scratch = scratchFolder();
  // Some tools name things after their folder.
  const root = join(scratch.path, 'tree', basename(repository.root) || 'root');
  const aside = join(scratch.path, 'aside');
  const gitDir = join(root, '.git');
  mkdirSync(root, { recursive: true });
  mkdirSync(aside);
  try {
    const git = directGitClient(root, commandEnvironment(root));
    await git(['init', '--quiet', '--template=', `--object-format=${repository.objectFormat}`], {
      env: { GIT_DEFAULT_REF_FORMAT: 'files' },
    });
    writeFileSync(join(gitDir, 'objects/info/alternates'), `${repository.objectsDir}\n${repository.scratchObjects}\n`);
    const shallow = readBytes(join(repository.commonDir, 'shallow'));
    if (shallow) writeFileSync(join(gitDir, 'shallow'), shallow);

    const copies = { roots: workingTreesOf(repository), gitDirs: [repository.gitDir, repository.commonDir] };
    const source = { gitDir: repository.gitDir, objects: [repository.scratchObjects], copies };
    const [commit, remotes, refs, emptySubmodules] = await Promise.all([
      commitOf(repository, tree, parent),
      remotesOf(repository),
      repository.git(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/remotes', 'refs/tags']),
      unpack(source, tree.id, root, join(gitDir, 'index')),
    ]);
    appendFileSync(join(gitDir, 'config'), remotes);
    writeFileSync(join(gitDir, 'packed-refs'), refs.stdout);
    writeFileSync(join(gitDir, 'HEAD'), `${commit}\n`);
    return { root, scratchFolder: aside, emptySubmodules, remove: scratch.remove };
  } catch (error) {
    scratch.remove();
    throw error;
  }
}

/** Linters and release tools ask where the project lives. They are given no credentials, and no way to push. */
async function remotesOf(repository: Repository): Promise<string> {
  const found = await repository.git(['config', '-z', '--get-regexp', '^remote\\..*\\.url$'], { answers: [1] });
  const sections = fieldsOf(found).map((field) => {
    const [, name = '', url = ''] = /^remote\.(.*)\.url\n(.*)$/.exec(field) ?? [];
    const withoutCredentials = url.replace(/^(https?:\/\/)[^/]*@/i, '$1');
    const isPlain = name !== '' && !/\p{Cc}/u.test(name + withoutCredentials);
    return isPlain
      ? `[remote ${JSON.stringify(name)}]\n\turl = ${JSON.stringify(withoutCredentials)}\n\tpushurl = /dev/null\n`
      : '';
  });
  return sections.join('');
}

async function commitOf(repository: Repository, tree: Snapshot, parent?: string): Promise<string | undefined> {
  if (parent && (await repository.treeOf(parent)).id === tree.id) return parent;
  const identity = ['-c', 'user.name=agent-gate', '-c', 'user.email=agent-gate@localhost'];
  const args = [
    ...identity,
    'commit-tree',
    '--no-gpg-sign',
    '-m',
    'The judged tree',
    ...(parent ? ['-p', parent] : []),
  ];
  return linesOf(await repository.git([...args, tree.id]))[0];
}

/** Those of `paths` that git would ignore, whether or not they exist. */
export async function ignoredAmong({ git }: Repository, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  return fieldsOf(
    await git(['check-ignore', '-z', '--stdin'], { input: inputOf([...new Set(paths)]), answers: [1, 128] }),
  );
}

/** The files and folders that git ignores in one of the repository's working trees: what is installed or built there. */
export async function ignoredPaths(repository: Repository, root: string): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const listed = await repository.git(args, { cwd: root, env: { GIT_WORK_TREE: root } });
  // What lies in another worktree belongs to another branch.
  const known = new Map([['.', false]]);
  const isInWorktree = (path: string): boolean => {
    const answer = known.get(path) ?? (isInWorktree(dirname(path)) || isLinkedWorktree(join(root, path)));
    known.set(path, answer);
    return answer;
  };
  return fieldsOf(listed)
    .filter((path) => !isInWorktree(path.endsWith('/') ? path.slice(0, -1) : dirname(path)))
    .map((path) => path.replace(/\/$/, ''));
}
