import type { ChangedFile, Snapshot } from '../model/change.ts';
import { groupByEach } from '../model/collections.ts';
import { memoizedByName } from './cache.ts';
import { foldersAbove, nameOf } from './path-names.ts';
import type { Project } from './project.ts';

export interface Versions {
  readonly fork: Snapshot;
  readonly head: Snapshot;
  readonly files: readonly ChangedFile[];
}

/** A way in which a change asks less of the tests, or of a linter. */
export interface Loosening {
  /** The files that may be to blame, likeliest first. The first that the change touches is. */
  readonly suspects: readonly string[];
  readonly message: string;
  /** Text to find the line by. */
  readonly clues?: readonly string[];
  readonly before?: string;
  readonly after?: string;
  /** Nothing was seen to loosen the tests, but a limit kept the gate from looking. */
  readonly isPastLimit?: true;
}

/** A test file that both versions have, perhaps in different places. */
export interface KeptTestFile {
  readonly before: string;
  readonly after: string;
}

const DATA_FILE = /\.(json|csv|txt|xml|snap|bin)$/;
/** How many test files are in memory at a time. */
const BATCH = 64;

/** A file that is too large to look into is taken to hold tests, unless it is data by its name. */
const holdsTests = memoizedByName(async (project: Project, path: string) => {
  const text = await project.textIfSmall(path);
  return text === undefined ? !DATA_FILE.test(path) : project.tools.files.definesTest(text);
});

/** The two versions of a repository that are compared. */
export class Comparison {
  readonly base: Project;
  readonly head: Project;
  readonly files: readonly ChangedFile[];
  readonly changed: ReadonlyMap<string, ChangedFile>;
  /** An added file continues a deleted one with its content, or else with its name. */
  readonly #origins: ReadonlyMap<string, string>;
  readonly #destinations: ReadonlyMap<string, string>;
  #keptTestFiles?: Promise<KeptTestFile[]>;
  #keptTestFilesByFolder?: Promise<Map<string, KeptTestFile[]>>;

  constructor(base: Project, head: Project, files: readonly ChangedFile[]) {
    this.base = base;
    this.head = head;
    this.files = files;
    this.changed = new Map(files.map((file) => [file.path, file]));
    const added = files.filter(({ before }) => !before);
    const deleted = files.filter(({ after }) => !after);
    this.#origins = counterparts(added, deleted);
    this.#destinations = counterparts(deleted, added);
  }

  /** Where the base has the file that head has at `path`. */
  originOf(path: string): string {
    return this.#origins.get(path) ?? path;
  }

  /** Both versions of the text of a file on head. */
  texts(path: string): Promise<[string | undefined, string | undefined]> {
    return Promise.all([this.base.text(this.originOf(path)), this.head.text(path)]);
  }

  keptTestFiles(): Promise<KeptTestFile[]> {
    const survivor = (before: string): KeptTestFile[] => {
      const isDeleted = this.changed.has(before) && !this.changed.get(before)?.after;
      const after = isDeleted ? this.#destinations.get(before) : before;
      return after && this.base.isTestFile(before) && !this.base.tools.files.isInSampleProject(before)
        ? [{ before, after }]
        : [];
    };
    this.#keptTestFiles ??= this.base.paths().then((paths) => paths.flatMap(survivor));
    return this.#keptTestFiles;
  }

  /** The kept test files that the base has below `folder`. */
  async keptTestFilesIn(folder: string): Promise<KeptTestFile[]> {
    this.#keptTestFilesByFolder ??= this.keptTestFiles().then((all) =>
      groupByEach(all, ({ before }) => foldersAbove(before)),
    );
    return (await this.#keptTestFilesByFolder).get(folder) ?? [];
  }

  /** Leaves out helpers and data. */
  async holdingTests(files: readonly KeptTestFile[]): Promise<KeptTestFile[]> {
    const holds: boolean[] = [];
    for (let start = 0; start < files.length; start += BATCH) {
      const batch = files.slice(start, start + BATCH);
      holds.push(...(await Promise.all(batch.map(({ after }) => holdsTests(this.head, after)))));
    }
    return files.filter((_, at) => holds[at]);
  }
}

/** For each of `files`, the path of one of the `others` with the same content, or else the same name. */
function counterparts(files: readonly ChangedFile[], others: readonly ChangedFile[]): Map<string, string> {
  const idOf = ({ before, after }: ChangedFile): string | undefined => (before ?? after)?.id;
  const byContent = new Map(others.map((other) => [idOf(other), other.path]));
  const byName = new Map(others.map(({ path }) => [nameOf(path), path]));
  const found = new Map<string, string>();
  for (const file of files) {
    const path = byContent.get(idOf(file)) ?? byName.get(nameOf(file.path));
    if (path) found.set(file.path, path);
  }
  return found;
}
