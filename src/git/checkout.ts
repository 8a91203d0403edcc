import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import type { Snapshot } from '../model/change.ts';
import { commandEnvironment } from '../system/environment.ts';
import { readBytes } from '../system/files.ts';
import { scratchFolder } from '../system/scratch.ts';
import { fieldsOf, gitClient, linesOf } from './client.ts';
import { type Location, locate, type Repository } from './repository.ts';

export interface Checkout {
  readonly root: string;
  /** An empty folder beside the checkout, for what a run needs but should not find in its tree. */
  readonly aside: string;
  remove(): void;
}

const QUIET = [
  `core.hooksPath=${devNull}`,
  'core.sparseCheckout=false',
  'core.splitIndex=false',
  'core.fsmonitor=false',
];
const SETTINGS = [...QUIET, 'submodule.recurse=false', 'index.sparse=false'].flatMap((setting) => ['-c', setting]);

/** Fills `root` with `tree`, through the source's own filters and line-ending settings. */
async function unpack(source: Location, tree: string, root: string, index: string, objects: string[]): Promise<void> {
  const git = gitClient(root, {
    ...commandEnvironment(root),
    GIT_DIR: source.gitDir,
    GIT_WORK_TREE: root,
    GIT_INDEX_FILE: index,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.map((folder) => JSON.stringify(folder)).join(delimiter),
    GIT_NO_REPLACE_OBJECTS: '1',
  });
  await git([...SETTINGS, 'read-tree', '--reset', '-u', tree]);
  if (!existsSync(join(root, '.gitmodules'))) return;

  for (const field of fieldsOf(await git(['ls-files', '--stage', '-z']))) {
    const [, commit = '', path] = /^160000 (\w+) \d\t(.*)$/s.exec(field) ?? [];
    // A submodule that the user has not checked out stays empty here too.
    if (!path || !existsSync(join(source.root, path, '.git'))) continue;
    const inner = await locate(join(source.root, path), commandEnvironment(root));
    await unpack(inner, commit, join(root, path), `${index}-${commit}`, []);
  }
}

/**
 * Exactly `tree`, in a temporary folder. It is a repository of its own that borrows the original's objects, since
 * test suites and linters call git, and whatever they do to it stays there. `parent` is the commit below the tree.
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
    const git = gitClient(root, commandEnvironment(root));
    await git(['init', '--quiet', '--template=', `--object-format=${repository.objectFormat}`], {
      env: { GIT_DEFAULT_REF_FORMAT: 'files' },
    });
    writeFileSync(join(gitDir, 'objects/info/alternates'), `${repository.objectsDir}\n${repository.scratchObjects}\n`);
    const shallow = readBytes(join(repository.commonDir, 'shallow'));
    if (shallow) writeFileSync(join(gitDir, 'shallow'), shallow);

    const [commit, remotes, refs] = await Promise.all([
      commitOf(repository, tree, parent),
      remotesOf(repository),
      repository.git(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/remotes', 'refs/tags']),
      unpack(repository, tree.id, root, join(gitDir, 'index'), [repository.scratchObjects]),
    ]);
    appendFileSync(join(gitDir, 'config'), remotes);
    writeFileSync(join(gitDir, 'packed-refs'), refs.stdout);
    writeFileSync(join(gitDir, 'HEAD'), `${commit}\n`);
    return { root, aside, remove: scratch.remove };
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
    const bare = url.replace(/^(https?:\/\/)[^/]*@/i, '$1');
    const isPlain = name !== '' && !/\p{Cc}/u.test(name + bare);
    return isPlain ? `[remote ${JSON.stringify(name)}]\n\turl = ${JSON.stringify(bare)}\n\tpushurl = /dev/null\n` : '';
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

/** The files and folders that git ignores in one of the repository's working trees: what is installed or built there. */
export async function ignoredPaths(repository: Repository, root: string): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const listed = await repository.git(args, { cwd: root, env: { GIT_WORK_TREE: root } });
  return fieldsOf(listed).map((path) => path.replace(/\/$/, ''));
}
