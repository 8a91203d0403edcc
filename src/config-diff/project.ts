import type { Entry, Snapshot } from '../model/change.ts';
import { sha256 } from '../model/digest.ts';
import type { Matcher } from '../model/glob.ts';
import { BoundedCache, memoized } from './cache.ts';
import { ParseError, parseData } from './formats/parse.ts';
import { Budget, checkLimit, LIMITS, type Limit, LimitError, withFiles } from './limits.ts';
import { folderOf, resolved } from './path-names.ts';
import { readText } from './reading.ts';
import type { Tools } from './tools.ts';

/** A result, and the version that it was worked out on. */
interface Work {
  readonly value: unknown;
  readonly project: Project;
  /** Why there is no result. Work that ends at a limit is the most costly to do again. */
  readonly pastLimit?: LimitError;
}

const pathsOf = memoized(async (snapshot: Snapshot) => (await snapshot.list()).map(({ path }) => path));
/** The files whose paths match a pattern, and a digest of their contents. */
const listingsOf = memoized((snapshot: Snapshot) =>
  memoized(async (pattern: RegExp) => {
    const files = (await snapshot.list()).filter(({ path }) => pattern.test(path));
    return { paths: files.map(({ path }) => path), digest: sha256(JSON.stringify(files)) };
  }),
);
const workOnListings = memoized((_: Snapshot) => new Map<string, Promise<Work>>());
const parsed = new BoundedCache<Promise<unknown>>();
const recentWork = new BoundedCache<Promise<Work>[]>();

/** One version of a repository, as its test runners see it. */
export class Project {
  readonly isTestFile: Matcher;
  readonly tools: Tools;
  /** Why a file that was asked for could not be parsed, by path. */
  readonly parseErrors = new Map<string, string>();
  readonly #snapshot: Snapshot;
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #scriptsRead = new Budget(LIMITS.scriptsRead);
  /** The id of each file that was looked for, if it was there. */
  readonly #sought = new Map<string, string | undefined>();
  /** The digest of each listing that was used. */
  readonly #listed = new Map<RegExp, string>();

  constructor(snapshot: Snapshot, isTestFile: Matcher, tools: Tools) {
    this.#snapshot = snapshot;
    this.isTestFile = isTestFile;
    this.tools = tools;
  }

  /** What `compute` gives, unless it gave it lately for a version with the same files where it looked. */
  async remember<T>(key: string, compute: (project: Project) => Promise<T>): Promise<T> {
    const recent = recentWork.get(key) ?? [];
    const recall = async (): Promise<Work> => {
      for (const work of await Promise.allSettled(recent)) {
        if (work.status === 'fulfilled' && (await this.#agreesWith(work.value.project))) return work.value;
      }
      const project = new Project(this.#snapshot, this.isTestFile, this.tools);
      try {
        return { value: await compute(project), project };
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        return { value: undefined, project, pastLimit: error };
      }
    };
    const work = recall();
    // The base and head of this change, and of the one before it in an audit.
    recentWork.set(key, [work, ...recent.slice(0, 2)]);
    const { value, project, pastLimit } = await work;
    if (pastLimit) throw pastLimit;
    for (const [path, parseError] of project.parseErrors) this.parseErrors.set(path, parseError);
    return value as T;
  }

  async #agreesWith(other: Project): Promise<boolean> {
    for (const [path, id] of other.#sought) {
      if ((await this.#snapshot.entry(path))?.id !== id) return false;
    }
    for (const [pattern, digest] of other.#listed) {
      if ((await listingsOf(this.#snapshot)(pattern)).digest !== digest) return false;
    }
    return true;
  }

  async #entry(path: string): Promise<Entry | undefined> {
    const entry = await this.#snapshot.entry(path);
    this.#sought.set(path, entry?.id);
    return entry;
  }

  async has(path: string): Promise<boolean> {
    return (await this.#entry(path)) !== undefined;
  }

  /** The first of `names` that `folder` holds. */
  async first(folder: string, names: readonly string[]): Promise<string | undefined> {
    for (const name of names) if (await this.has(resolved(folder, name))) return resolved(folder, name);
    return undefined;
  }

  async paths(folder = ''): Promise<string[]> {
    return folder === '' ? pathsOf(this.#snapshot) : (await this.#snapshot.list(folder)).map(({ path }) => path);
  }

  /**
   * What `compute` makes of all the paths that match `pattern`. It may read only those files. It runs once for a
   * version and a `key`, however many commands ask.
   */
  async fromFiles<T>(
    pattern: RegExp,
    key: string,
    compute: (project: Project, paths: string[]) => Promise<T>,
  ): Promise<T> {
    const { paths, digest } = await listingsOf(this.#snapshot)(pattern);
    this.#listed.set(pattern, digest);
    const own = new Project(this.#snapshot, this.isTestFile, this.tools);
    const known = workOnListings(this.#snapshot);
    const work = known.get(key) ?? compute(own, paths).then((value) => ({ value, project: own }));
    known.set(key, work);
    const { value, project } = await work;
    for (const [path, parseError] of project.parseErrors) this.parseErrors.set(path, parseError);
    return value as T;
  }

  /** The text of a file that is searched. Throws if it is too large. */
  text(path: string): Promise<string | undefined> {
    const text = this.#texts.get(path) ?? this.#read(path, LIMITS.searchedFile);
    this.#texts.set(path, text);
    return text;
  }

  /** For a look at one of many files, which may be anything. The text is not kept, and a file that is too large has none. */
  async textIfSmall(path: string): Promise<string | undefined> {
    const size = (await this.#snapshot.size(await this.#target(path))) ?? 0;
    return size > LIMITS.searchedFile.most ? undefined : this.#read(path, LIMITS.searchedFile);
  }

  /** The text of a shell script or Makefile that is about to be parsed. Throws if it is too large. */
  async script(path: string): Promise<string | undefined> {
    const text = await this.#read(path, LIMITS.parsedFile, true);
    this.countAsRead(text?.length ?? 0);
    return text;
  }

  /** Bounds the work on commands that run the same large script over and over. */
  countAsRead(characters: number): void {
    this.#scriptsRead.spend(characters);
  }

  /** Nothing for a file that is missing, or is not valid in its format: see `parseErrors`. Throws past a limit. */
  async data(path: string): Promise<unknown> {
    const entry = await this.#entry(await this.#target(path));
    if (!entry || entry.kind === 'submodule') return undefined;
    const key = `${entry.id} ${path}`;
    const formats = this.tools.files.patterns.flatMap((tool) => tool.formats ?? []);
    const data =
      parsed.get(key) ?? this.#read(path, LIMITS.parsedFile).then((text = '') => parseData(path, text, formats));
    if (!parsed.has(key)) parsed.set(key, data);
    try {
      return await data;
    } catch (error) {
      if (!(error instanceof ParseError)) throw withFiles(error, [path]);
      this.parseErrors.set(path, error.message);
      return undefined;
    }
  }

  /** Symbolic links are followed within the tree, as a runner would follow them. */
  async #target(path: string): Promise<string> {
    const links = new Set<string>();
    let target = path;
    while ((await this.#entry(target))?.kind === 'symlink' && !links.has(target)) {
      links.add(target);
      target = resolved(folderOf(target), (await this.#snapshot.text(target)) ?? '');
    }
    return target;
  }

  async #read(path: string, limit: Limit, isShell = false): Promise<string | undefined> {
    const target = await this.#target(path);
    checkLimit(limit, (await this.#snapshot.size(target)) ?? 0, [path, target]);
    return readText(this.#snapshot, target, this.tools.files, isShell);
  }
}
