import type { Entry, Snapshot } from '../../model/change.ts';
import { messageOf } from '../../model/error.ts';
import type { Matcher } from '../../model/glob.ts';
import { folderOf, nameOf, resolved } from './commands/call.ts';
import { parseData } from './formats/data.ts';

const MAX_CHARACTERS = 1 << 20;
const REMEMBERED = 500;
/** By name and content. Most files are the same on base and head, and in an audit from one commit to the next. */
const parsed = new Map<string, Promise<unknown>>();

/** Work done on an earlier version, with the ids of the files that it looked for. */
interface Memory {
  readonly value: unknown;
  readonly project: Project;
}
const memories = new Map<string, Promise<Memory>[]>();

/** One version of a repository, as its test runners see it. */
export class Project {
  readonly isTestFile: Matcher;
  /** Why a file that was asked for could not be read, by path. */
  readonly faults = new Map<string, string>();
  readonly #snapshot: Snapshot;
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #sought = new Map<string, string | undefined>();
  #paths?: Promise<string[]>;

  constructor(snapshot: Snapshot, isTestFile: Matcher) {
    this.#snapshot = snapshot;
    this.isTestFile = isTestFile;
  }

  /** What `compute` gives, unless it gave it lately for a version with the same files where it looked. */
  async remember<T>(key: string, compute: (project: Project) => Promise<T>): Promise<T> {
    const recent = memories.get(key) ?? [];
    const recall = async (): Promise<Memory> => {
      for (const memory of await Promise.allSettled(recent)) {
        if (memory.status === 'fulfilled' && (await this.#agreesWith(memory.value.project))) return memory.value;
      }
      const project = new Project(this.#snapshot, this.isTestFile);
      return { value: await compute(project), project };
    };
    const memory = recall();
    if (memories.size >= REMEMBERED) memories.clear();
    memories.set(key, [memory, ...recent.slice(0, 2)]);
    const { value, project } = await memory;
    for (const [path, fault] of project.faults) this.faults.set(path, fault);
    return value as T;
  }

  async #agreesWith(other: Project): Promise<boolean> {
    for (const [path, id] of other.#sought) if ((await this.#snapshot.entry(path))?.id !== id) return false;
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

  paths(folder?: string): Promise<string[]> {
    const list = async (): Promise<string[]> => (await this.#snapshot.list(folder)).map(({ path }) => path);
    if (folder) return list();
    this.#paths ??= list();
    return this.#paths;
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
    if (parsed.size >= REMEMBERED) parsed.clear();
    if (entry.kind !== 'symlink') parsed.set(key, data);
    return data.catch((error) => void this.faults.set(path, messageOf(error).split('\n')[0] ?? ''));
  }

  async #read(path: string): Promise<string | undefined> {
    const [entry, own] = await Promise.all([this.#entry(path), this.#snapshot.text(path)]);
    const target = entry?.kind === 'symlink' ? resolved(folderOf(path), own ?? '') : undefined;
    const text = target === undefined ? own : (await this.has(target)) ? await this.#snapshot.text(target) : undefined;
    if (text === undefined || text.length <= MAX_CHARACTERS) return text;
    this.faults.set(path, 'it is larger than 1 MiB');
    return undefined;
  }
}
