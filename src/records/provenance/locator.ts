// Finds a source where it is now: at the path that the record gives, under a new name, or as text in another file.
import { groupBy } from '../../model/collections.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { readBounded } from '../storage/file-store.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { findLines, type LineRange, linesIn, type Pin } from './pins.ts';
import { type CitedSource, currentHash, locate, sourcesOf } from './sources.ts';

export interface FoundSource {
  /** Where it is. For one that is missing, where the record says that it is. */
  readonly path: string;
  /** The path that the record gives, if the source has moved from there. */
  readonly movedFrom?: string;
  /** Where the pinned text is. */
  readonly lines?: LineRange;
  readonly fault?: 'changed' | 'missing';
}

/** Each search may walk the whole history. After this many, a command looks only in the files that it sees changed. */
const MAX_HISTORY_SEARCHES = 25;
const MAX_FILES_SEARCHED = 200;
/** Shorter text, such as a closing brace, turns up in other files by chance. */
const MIN_LINES_SEARCHED = 3;

function remembered<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

/** A source without a pin may be no path at all, but words that describe it. */
function mayBeFile({ pin, places }: CitedSource): boolean {
  return pin !== undefined || places.some((place) => /\.\w+$/.test(place));
}

export class SourceLocator {
  readonly #index: RecordIndex;
  readonly #hashes = new Map<string, Promise<string | undefined>>();
  readonly #contents = new Map<string, Promise<Buffer | undefined>>();
  readonly #searches = new Map<string, Promise<FoundSource | undefined>>();
  readonly #renames = new Map<string, string | undefined>();
  /** The paths that git saw deleted or renamed. */
  readonly #removed = new Set<string>();
  #allRenames?: Promise<void>;

  constructor(index: RecordIndex) {
    this.#index = index;
  }

  /** As `find`, but a whole file that is still in its place is not read. */
  async pathOf(record: ParsedRecord, source: CitedSource): Promise<string | undefined> {
    const unmoved = source.pin?.lines ? undefined : await locate(this.#index, source);
    return unmoved ?? (await this.find(record, source))?.path;
  }

  /** Returns undefined for a source that has no pin and is no file. */
  async find(record: ParsedRecord, source: CitedSource): Promise<FoundSource | undefined> {
    const { pin, places } = source;
    const unmoved = await locate(this.#index, source);
    const found = unmoved === undefined ? await this.#renamed(source) : { path: unmoved };
    if (!pin) return found;
    const holding = found && (await this.#holding(found.path, pin));
    if (holding) return { ...found, ...holding };

    const given = unmoved ?? found?.movedFrom ?? places[0] ?? '';
    const isUnknownToGit = !found && !places.some((place) => this.#removed.has(place));
    const elsewhere = pin.lines || isUnknownToGit ? await this.#search(record, found?.path ?? given, pin) : undefined;
    if (elsewhere) return { ...elsewhere, movedFrom: given };
    const isThere = found && (await this.#hash(found.path)) !== undefined;
    return { path: given, ...found, fault: isThere ? 'changed' : 'missing' };
  }

  /** The name that each of `paths` has now, after any number of renames. */
  async currentNames(paths: Iterable<string>): Promise<Map<string, string>> {
    const { store } = this.#index;
    const wanted = [...new Set(paths)];
    for (let unknown = wanted; unknown.length > 0; ) {
      const gone: string[] = [];
      for (const path of unknown) if (!this.#renames.has(path) && !(await store.has(path))) gone.push(path);
      const renames = gone.length > 0 ? await store.history?.removalsOf(gone) : undefined;
      for (const path of gone) this.#renames.set(path, renames?.get(path));
      for (const path of renames?.keys() ?? []) this.#removed.add(path);
      unknown = [...(renames?.values() ?? [])].filter((name) => name !== undefined);
    }
    return new Map(wanted.map((path) => [path, this.#lastName(path) ?? path]));
  }

  /** Returns undefined if the file was never renamed, or was deleted in the end. */
  #lastName(path: string): string | undefined {
    const names = new Set([path]);
    for (const name of names) {
      if (!this.#renames.has(name)) return name === path ? undefined : name;
      const next = this.#renames.get(name);
      if (next !== undefined) names.add(next);
    }
    return undefined;
  }

  /** Git reads the whole history for one path as for many, so the first question is asked for every record. */
  async #learnRenames(): Promise<void> {
    const sources = this.#index.records.flatMap(sourcesOf).filter(mayBeFile);
    const gone: string[] = [];
    for (const [source] of groupBy(sources, ({ places }) => places.join('\0')).values()) {
      if (source && (await locate(this.#index, source)) === undefined) gone.push(...source.places);
    }
    await this.currentNames(gone);
  }

  async #renamed(source: CitedSource): Promise<FoundSource | undefined> {
    if (!mayBeFile(source) || !this.#index.store.history) return undefined;
    this.#allRenames ??= this.#learnRenames();
    await this.#allRenames;
    for (const place of source.places) {
      const path = this.#lastName(place);
      if (path !== undefined) return { path, movedFrom: place };
    }
    return undefined;
  }

  #hash(path: string): Promise<string | undefined> {
    return remembered(this.#hashes, path, () => currentHash(this.#index, path));
  }

  #content(path: string): Promise<Buffer | undefined> {
    return remembered(this.#contents, path, async () => (await readBounded(this.#index.store, path))?.bytes);
  }

  async #holding(path: string, pin: Pin): Promise<FoundSource | undefined> {
    if (!pin.lines) return (await this.#hash(path)) === pin.sha256 ? { path } : undefined;
    const bytes = await this.#content(path);
    const lines = bytes && findLines(linesIn(bytes), pin);
    return lines && { path, lines };
  }

  /**
   * Looks in the files that changed together with the source or the record. That also finds a file that was renamed
   * before it was first committed.
   */
  async #search(record: ParsedRecord, path: string, pin: Pin): Promise<FoundSource | undefined> {
    const { history } = this.#index.store;
    const key = `${pin.sha256} ${path}`;
    const isTooShort = pin.lines ? pin.lines.last - pin.lines.first + 1 < MIN_LINES_SEARCHED : false;
    if (!history || isTooShort) return undefined;
    const inHistory = this.#searches.size < MAX_HISTORY_SEARCHES ? [path, record.path] : [];
    return remembered(this.#searches, key, async () => {
      const changed = await history.changedWith(inHistory);
      const candidates = changed.filter((other) => other !== path && !this.#index.at(other));
      for (const candidate of candidates.slice(0, MAX_FILES_SEARCHED)) {
        const bytes = await this.#content(candidate);
        // Empty files are all alike.
        if (!bytes?.length) continue;
        const holding = await this.#holding(candidate, pin);
        if (holding) return holding;
      }
      return undefined;
    });
  }
}
