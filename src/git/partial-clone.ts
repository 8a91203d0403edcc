// A partial clone lacks objects, and git fetches each by itself when it is read. This fetches them together.
import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import { isSystemError } from '../model/system-error.ts';
import { atExit } from '../system/cleanup.ts';
import { namesIn } from '../system/files.ts';
import { fieldsOf, type Git, linesOf } from './client.ts';
import { PARTIAL_CLONE_OFFLINE } from './failure.ts';

/** The options of git's own fetch of missing objects. A tree comes with the trees below it, and no blobs. */
const FETCH = [
  ...['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', '--no-tags', '--no-write-fetch-head'],
  ...['--recurse-submodules=no', '--no-auto-gc', '--filter=blob:none', '--stdin'],
];
/** Git takes a pack into use once it has an index, so that comes last. */
const PACK_EXTENSIONS = ['.promisor', '.pack', '.idx'];

const asLines = (ids: readonly string[]): string => ids.map((id) => `${id}\n`).join('');

/** Git marks each pack that came from a filtered clone or fetch with a `.promisor` file. */
export function promisorPacks(objectsDir: string): string[] {
  const marks = namesIn(join(objectsDir, 'pack')).filter((name) => name.endsWith('.promisor'));
  return marks.map((name) => name.slice(0, -'.promisor'.length));
}

function copyPack(pack: string, from: string, to: string): void {
  for (const extension of PACK_EXTENSIONS) {
    const draft = join(to, `tmp_agent-gate_${process.pid}`);
    const discard = atExit(() => rmSync(draft, { force: true }));
    try {
      copyFileSync(join(from, pack + extension), draft);
      renameSync(draft, join(to, pack + extension));
    } finally {
      discard();
    }
  }
}

/** Fetched objects land in the temporary folder. This adds them to the repository, as git itself would have. */
export function keepFetched(scratchObjects: string, objectsDir: string): void {
  const from = join(scratchObjects, 'pack');
  const to = join(objectsDir, 'pack');
  try {
    for (const pack of promisorPacks(scratchObjects)) {
      if (!existsSync(join(to, `${pack}.idx`))) copyPack(pack, from, to);
    }
  } catch (error) {
    // In a repository that cannot be written, the next run fetches them again.
    if (!isSystemError(error)) throw error;
  }
}

export class PartialClone {
  readonly #git: Git;
  /** Objects that are missing and likely to be read. */
  #expected = new Set<string>();
  /** For each object that has been asked of the remote, the fetch that brings it. */
  readonly #fetches = new Map<string, Promise<void>>();

  constructor(git: Git) {
    this.#git = git;
  }

  /** Notes objects that may be read. Nothing is fetched until one of them is, so a check that needs none works offline. */
  async expect(ids: readonly string[]): Promise<void> {
    const unknown = [...new Set(ids)].filter((id) => !this.#expected.has(id) && !this.#fetches.has(id));
    if (unknown.length === 0) return;
    // With `--missing`, git fetches nothing. The filter keeps it from listing what a tree holds.
    const options = ['--objects', '--no-object-names', '--filter=tree:0', '--missing=allow-any', '--ignore-missing'];
    const present = new Set(linesOf(await this.#git(['rev-list', ...options, '--stdin'], { input: asLines(unknown) })));
    for (const id of unknown) if (!present.has(id)) this.#expected.add(id);
  }

  /** What to wait for before `id` is read. */
  provide(id: string): Promise<void> | undefined {
    return this.#expected.has(id) ? this.fetchExpected() : this.#fetches.get(id);
  }

  /** For a git command that reads objects itself. */
  async fetchExpected(): Promise<void> {
    const ids = [...this.#expected];
    this.#expected = new Set();
    if (ids.length > 0) {
      const fetching = this.#fetch(ids);
      for (const id of ids) this.#fetches.set(id, fetching);
    }
    await Promise.all(new Set(this.#fetches.values()));
  }

  /** A treeless clone has no trees for the commits that were never checked out. `revisions` go to `git rev-list`. */
  async fetchTrees(revisions: readonly string[], walk: '--no-walk' | '--do-walk' = '--no-walk'): Promise<void> {
    const input = asLines(revisions);
    const lines = linesOf(await this.#git(['rev-list', walk, '--format=%T', '--stdin'], { input }));
    const trees = lines.filter((line) => !line.startsWith('commit '));
    await this.expect(trees);
    await Promise.all(trees.map((id) => this.provide(id)));
  }

  async #remotes(): Promise<string[]> {
    const query = ['config', '-z', '--get-regexp', '^(extensions\\.partialclone|remote\\..*\\.promisor)$'];
    const settings = fieldsOf(await this.#git(query, { answers: [1] })).map((field) => field.split('\n'));
    const names = settings.flatMap(([key = '', value = '']) => {
      if (key === 'extensions.partialclone') return value;
      return value === 'false' ? [] : key.slice('remote.'.length, -'.promisor'.length);
    });
    return [...new Set(names)];
  }

  async #fetch(ids: readonly string[]): Promise<void> {
    let cause = 'No remote is set up to give them.';
    for (const remote of await this.#remotes()) {
      const { exitCode, stderr } = await this.#git([...FETCH, '--', remote], {
        input: asLines(ids),
        answers: [1, 128],
      });
      if (exitCode === 0) return;
      cause = `\`git fetch ${remote}\` failed: ${stderr}`;
    }
    throw new GateError(`${PARTIAL_CLONE_OFFLINE}\n${cause}`);
  }
}
