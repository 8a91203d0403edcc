import { mkdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Snapshot } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import { gitEnvironment } from '../system/environment.ts';
import { scratchFolder } from '../system/scratch.ts';
import { directGitClient, type Git, linesOf } from './client.ts';
import { UPGRADE_GIT, withRemedy } from './failure.ts';
import { Objects } from './objects.ts';
import { keepFetched, PartialClone, promisorPacks } from './partial-clone.ts';
import { Trees } from './tree.ts';

export interface Location {
  /** The top of the working tree. */
  readonly root: string;
  /** This worktree's own git folder, and the one that all worktrees share. */
  readonly gitDir: string;
  readonly commonDir: string;
  /** Inside a commit hook, this is the temporary index that git is about to commit. */
  readonly indexFile: string;
  readonly objectsDir: string;
  readonly shallow: boolean;
  readonly objectFormat: string;
}

/** A repository, opened so that judging leaves no trace in it: the objects that it makes go to a temporary folder. */
export interface Repository extends Location {
  readonly git: Git;
  readonly objects: Objects;
  /** Only in a clone that was made with `--filter`. */
  readonly partialClone?: PartialClone;
  readonly emptyTree: Snapshot;
  /** Lives as long as the repository is open. */
  readonly scratch: string;
  readonly scratchObjects: string;
  tree(id: string): Snapshot;
  treeOf(commit: string): Promise<Snapshot>;
  /** The commit that a full ref name or an object id stands for. */
  findCommit(name: string): Promise<string | undefined>;
}

const EMPTY_TREES: Record<string, string> = {
  sha1: '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  sha256: '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
};

export async function locate(cwd: string, env: NodeJS.ProcessEnv = gitEnvironment()): Promise<Location> {
  const paths = ['--show-toplevel', '--git-dir', '--git-common-dir', '--git-path', 'index', '--git-path', 'objects'];
  const args = ['rev-parse', ...paths, '--is-shallow-repository', '--show-object-format'];
  const result = await directGitClient(cwd, env)(args, { answers: [128], env: { LC_ALL: 'C' } });
  if (/not a git repository/i.test(result.stderr)) {
    throw new GateError(`${cwd} is not in a git repository. Change to your project's folder, or run \`git init\`.`);
  }
  if (result.exitCode !== 0) throw new GateError(`Git cannot work in ${cwd}: ${withRemedy(result.stderr)}`);
  const lines = linesOf(result);
  // `rev-parse` repeats an option that it does not know.
  if (lines.includes('--show-object-format')) throw new GateError(UPGRADE_GIT);
  const path = (index: number): string => resolve(cwd, lines[index] ?? '');
  return {
    root: path(0),
    gitDir: path(1),
    commonDir: path(2),
    indexFile: path(3),
    objectsDir: path(4),
    shallow: lines[5] === 'true',
    objectFormat: lines[6] ?? 'sha1',
  };
}

export async function withRepository<T>(cwd: string, use: (repository: Repository) => Promise<T>): Promise<T> {
  const location = await locate(cwd);
  const scratch = scratchFolder();
  const scratchObjects = join(scratch.path, 'objects');
  mkdirSync(scratchObjects);
  const inherited = gitEnvironment();
  const alternates = [JSON.stringify(location.objectsDir), inherited.GIT_ALTERNATE_OBJECT_DIRECTORIES ?? []].flat();
  const isPartial = promisorPacks(location.objectsDir).length > 0;
  // Where git fetches a missing object by itself, it would go on to tidy up the repository.
  const settings = [inherited.GIT_CONFIG_PARAMETERS ?? [], "'maintenance.auto=false'"].flat();
  const env = {
    ...inherited,
    ...(isPartial && { GIT_CONFIG_PARAMETERS: settings.join(' ') }),
    GIT_DIR: location.gitDir,
    GIT_WORK_TREE: location.root,
    GIT_INDEX_FILE: location.indexFile,
    GIT_OBJECT_DIRECTORY: scratchObjects,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates.join(delimiter),
    // A replace ref would show us one commit while another is pushed.
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
  };
  const git = directGitClient(location.root, env);
  const partialClone = isPartial ? new PartialClone(git) : undefined;
  const objects = new Objects(location.root, env, (id) => partialClone?.provide(id));
  const trees = new Trees(objects);
  try {
    return await use({
      ...location,
      git,
      objects,
      partialClone,
      emptyTree: trees.snapshot(EMPTY_TREES[location.objectFormat] ?? ''),
      scratch: scratch.path,
      scratchObjects,
      tree: (id) => trees.snapshot(id),
      treeOf: async (commit) => trees.snapshot(/^tree (\w+)/.exec(`${await objects.read(commit)}`)?.[1] ?? ''),
      findCommit: async (name) => (/\s/.test(name) ? undefined : (await objects.find(`${name}^{commit}`))?.id),
    });
  } finally {
    objects.close();
    if (partialClone) keepFetched(scratchObjects, location.objectsDir);
    scratch.remove();
  }
}
