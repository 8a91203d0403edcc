import type { ChangedFile } from '../../model/change.ts';
import { nameOf } from './names.ts';
import { SPECIMEN } from './paths.ts';
import type { Project } from './project.ts';

/** A way in which a change asks less of the tests. */
export interface Loosening {
  /** The files that may be to blame, likeliest first. The first that the change touches is. */
  readonly suspects: readonly string[];
  readonly message: string;
  /** Text to find the line by. */
  readonly clues?: readonly string[];
  readonly before?: string;
  readonly after?: string;
}

/** A test file that both versions have, perhaps in different places. */
export interface Survivor {
  readonly before: string;
  readonly after: string;
}

const HOLDS_TESTS =
  /\b(it|test|describe|suite|specify)(\.\w+)*\s*[(`]|\bdef test|\bfunc (Test|Example)|@Test\b|\bit ["']|^\s*assert\b/m;
const MAX_READS = 200;

/** The two versions of a repository that are compared. */
export class Comparison {
  readonly base: Project;
  readonly head: Project;
  readonly files: readonly ChangedFile[];
  readonly changed: ReadonlyMap<string, ChangedFile>;
  /** An added file continues a deleted one with its content, or else with its name. */
  readonly #origins: ReadonlyMap<string, string>;
  readonly #heirs: ReadonlyMap<string, string>;
  #survivors?: Promise<Survivor[]>;

  constructor(base: Project, head: Project, files: readonly ChangedFile[]) {
    this.base = base;
    this.head = head;
    this.files = files;
    this.changed = new Map(files.map((file) => [file.path, file]));
    const added = files.filter(({ before }) => !before);
    const deleted = files.filter(({ after }) => !after);
    this.#origins = counterparts(added, deleted);
    this.#heirs = counterparts(deleted, added);
  }

  /** Where the base has the file that head has at `path`. */
  originOf(path: string): string {
    return this.#origins.get(path) ?? path;
  }

  /** Both versions of the text of a file on head. */
  texts(path: string): Promise<[string | undefined, string | undefined]> {
    return Promise.all([this.base.text(this.originOf(path)), this.head.text(path)]);
  }

  survivors(): Promise<Survivor[]> {
    const survivor = (before: string): Survivor[] => {
      const isDeleted = this.changed.has(before) && !this.changed.get(before)?.after;
      const after = isDeleted ? this.#heirs.get(before) : before;
      return after && this.base.isTestFile(before) && !SPECIMEN.test(before) ? [{ before, after }] : [];
    };
    this.#survivors ??= this.base.paths().then((paths) => paths.flatMap(survivor));
    return this.#survivors;
  }

  /** Leaves out helpers and data. */
  async holdingTests(files: readonly Survivor[]): Promise<Survivor[]> {
    const texts = await Promise.all(files.slice(0, MAX_READS).map(({ after }) => this.head.text(after)));
    return files.filter((_, at) => at >= MAX_READS || HOLDS_TESTS.test(texts[at] ?? ''));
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
