import { bundleOf, inFolder, isReserved } from '../bundles.ts';
import { ignoredIn } from '../formats/okfignore.ts';
import { type ParsedRecord, parseRecord, pathId } from '../parsing/record.ts';
import { type FileContent, type FileStore, readBounded } from './file-store.ts';

/** Where a project's knowledge is. */
export interface BundleLocation {
  readonly store: FileStore;
  readonly bundles: readonly string[];
}

export interface BundleFile extends FileContent {
  readonly path: string;
  readonly bundle: string;
}

/** Every Markdown file of the bundles that `.okfignore` leaves in. */
export async function readBundles({ store, bundles }: BundleLocation): Promise<BundleFile[]> {
  const read = async (bundle: string): Promise<BundleFile[]> => {
    const [listed, isIgnored] = await Promise.all([store.list(bundle), ignoredIn(store, bundle)]);
    const paths = listed.filter((path) => bundleOf(bundles, path) === bundle && !isIgnored(path));
    const contents = await Promise.all(paths.map((path) => readBounded(store, path)));
    return paths.map((path, index) => ({ path, bundle, bytes: Buffer.alloc(0), ...contents[index] }));
  };
  return (await Promise.all(bundles.map(read))).flat();
}

/** All the records that can be read. `lint` tells of the others. */
export class RecordIndex implements BundleLocation {
  readonly store: FileStore;
  readonly bundles: readonly string[];
  readonly records: readonly ParsedRecord[];
  readonly unreadable: readonly BundleFile[];
  readonly #byPath: ReadonlyMap<string, ParsedRecord>;
  readonly #byId: ReadonlyMap<string, ParsedRecord>;

  constructor({ store, bundles }: BundleLocation, files: readonly BundleFile[]) {
    const [records, unreadable]: [ParsedRecord[], BundleFile[]] = [[], []];
    for (const file of files.filter(({ path }) => !isReserved(path))) {
      const { value } = parseRecord(file.path, file.bundle, file.bytes);
      if (value) records.push(value);
      else unreadable.push(file);
    }
    this.store = store;
    this.bundles = bundles;
    this.records = records;
    this.unreadable = unreadable;
    this.#byPath = new Map(records.map((record) => [record.path, record]));
    this.#byId = new Map(records.toReversed().map((record) => [record.id, record]));
  }

  static async read(location: BundleLocation): Promise<RecordIndex> {
    return new RecordIndex(location, await readBundles(location));
  }

  at(path: string): ParsedRecord | undefined {
    return this.#byPath.get(path);
  }

  /** By id, by path from the project's root, or by path in a bundle with or without `.md`. */
  find(reference: string): ParsedRecord | undefined {
    const known = this.#byId.get(reference) ?? this.at(reference);
    return known ?? pathsOfReference(this.bundles, reference).flatMap((path) => this.at(path) ?? [])[0];
  }

  ofType(...types: readonly string[]): ParsedRecord[] {
    return this.records.filter(({ type }) => types.includes(type));
  }
}

/** The paths that a reference means if it is a path in a bundle. */
export function pathsOfReference(bundles: readonly string[], reference: string): string[] {
  if (reference.split(/[\\/]/).includes('..')) return [];
  return bundles.map((bundle) => inFolder(bundle, `${reference.replace(/^\/|\.md$/g, '')}.md`));
}

/** Every way in which another record may name this one. */
export function namesOf(record: ParsedRecord): string[] {
  const id = pathId(record);
  return [record.id, record.path, id, `${id}.md`, `/${id}.md`];
}
