import type { Entry, Snapshot } from '../../model/change.ts';
import { messageOf } from '../../model/error.ts';
import type { Matcher } from '../../model/glob.ts';
import { parseData } from './formats/data.ts';
import { Memory } from './memory.ts';
import { folderOf, nameOf, resolved } from './names.ts';

const MAX_CHARACTERS = 1 << 20;
/** Stands for the list of manifests among the paths that were looked at. */
const MANIFESTS = '\0manifests';

/** A result, and the version that it was worked out on. */
interface Work {
  readonly value: unknown;
  readonly project: Project;
}

const listings = new WeakMap<Snapshot, Promise<string[]>>();
const parsed = new Memory<Promise<unknown>>();
const recentWork = new Memory<Promise<Work>[]>();

/** One version of a repository, as its test runners see it. */
export class Project {
  readonly isTestFile: Matcher;
  /** Why a file that was asked for could not be read, by path. */
  readonly faults = new Map<string, string>();
  readonly #snapshot: Snapshot;
  readonly #texts = new Map<string, Promise<string | undefined>>();
  /** The id of each file that was looked for, if it was there. */
  readonly #sought = new Map<string, string | undefined>();

  constructor(snapshot: Snapshot, isTestFile: Matcher) {
    this.#snapshot = snapshot;
    this.isTestFile = isTestFile;
  }

  /** What `compute` gives, unless it gave it lately for a version with the same files where it looked. */
  async remember<T>(key: string, compute: (project: Project) => Promise<T>): Promise<T> {
    const recent = recentWork.get(key) ?? [];
    const recall = async (): Promise<Work> => {
      for (const work of await Promise.allSettled(recent)) {
        if (work.status === 'fulfilled' && (await this.#agreesWith(work.value.project))) return work.value;
      }
      const project = new Project(this.#snapshot, this.isTestFile);
      return { value: await compute(project), project };
    };
    const work = recall();
    recentWork.set(key, [work, ...recent.slice(0, 2)]);
    const { value, project } = await work;
    for (const [path, fault] of project.faults) this.faults.set(path, fault);
    return value as T;
  }

  async #agreesWith(other: Project): Promise<boolean> {
    for (const [path, id] of other.#sought) {
      const own = path === MANIFESTS ? (await this.manifests()).join() : (await this.#snapshot.entry(path))?.id;
      if (own !== id) return false;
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
    const list = async (): Promise<string[]> => (await this.#snapshot.list(folder)).map(({ path }) => path);
    if (folder !== '') return list();
    const all = listings.get(this.#snapshot) ?? list();
    listings.set(this.#snapshot, all);
    return all;
  }

  /** The path of every package.json. */
  async manifests(): Promise<string[]> {
    const found = (await this.paths()).filter((path) => nameOf(path) === 'package.json');
    this.#sought.set(MANIFESTS, found.join());
    return found;
  }

  /** A symbolic link is followed within the tree, as a runner would follow it. */
  text(path: string): Promise<string | undefined> {
    const text = this.#texts.get(path) ?? this.#read(path);
    this.#texts.set(path, text);
    return text;
  }

  async data(path: string): Promise<unknown> {
    const [entry, text] = await Promise.all([this.#snapshot.entry(path), this.text(path)]);
    if (!entry || text === undefined) return undefined;
    const key = `${entry.id} ${nameOf(path)}`;
    const data = parsed.get(key) ?? parseData(path, text);
    if (entry.kind !== 'symlink') parsed.set(key, data);
    return data.catch((error) => void this.faults.set(path, messageOf(error).split('\n')[0] ?? ''));
  }

  async #read(path: string): Promise<string | undefined> {
    const entry = await this.#entry(path);
    let text = entry && (await this.#snapshot.text(path));
    if (entry?.kind === 'symlink') {
      const target = resolved(folderOf(path), text ?? '');
      text = (await this.#entry(target)) && (await this.#snapshot.text(target));
    }
    if (text === undefined || text.length <= MAX_CHARACTERS) return text;
    this.faults.set(path, 'it is larger than 1 MiB');
    return undefined;
  }
}
