import type { ChangedFile } from '../../model/change.ts';
import { nameOf } from './commands/call.ts';
import { SPECIMEN } from './paths.ts';
import type { Project } from './project.ts';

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
  readonly #deleted: readonly string[];
  #survivors?: Promise<Survivor[]>;

  constructor(base: Project, head: Project, files: readonly ChangedFile[]) {
    this.base = base;
    this.head = head;
    this.files = files;
    this.#deleted = files.filter(({ after }) => !after).map(({ path }) => path);
    this.changed = new Map(files.map((file) => [file.path, file]));
  }

  /** A deleted file lives on in an added one with the same content or the same name. */
  survivors(): Promise<Survivor[]> {
    this.#survivors ??= this.base.paths().then((paths) => {
      const added = this.files.filter(({ before }) => !before);
      const heirs = new Map(
        added.flatMap(({ path, after }) => [
          [nameOf(path), path],
          [after?.id, path],
        ]),
      );
      const deleted = new Map(this.files.flatMap(({ path, before, after }) => (after ? [] : [[path, before?.id]])));
      return paths.flatMap((before) => {
        const after = deleted.has(before) ? (heirs.get(deleted.get(before)) ?? heirs.get(nameOf(before))) : before;
        return after && this.base.isTestFile(before) && !SPECIMEN.test(before) ? { before, after } : [];
      });
    });
    return this.#survivors;
  }

  isMove(from: string, to: string): boolean {
    const [source, target] = [this.changed.get(from), this.changed.get(to)];
    return source?.before !== undefined && source.before.id === target?.after?.id;
  }

  /** Leaves out helpers and data. */
  async holdingTests(files: readonly Survivor[]): Promise<Survivor[]> {
    const texts = await Promise.all(files.slice(0, MAX_READS).map(({ after }) => this.head.text(after)));
    return files.filter((_, at) => at >= MAX_READS || HOLDS_TESTS.test(texts[at] ?? ''));
  }

  /** Where the base has a file. An added one comes from a deleted one with its content, or else with its name. */
  originOf(path: string): string {
    const deleted = this.changed.get(path)?.before ? [] : this.#deleted;
    return deleted.find((one) => this.isMove(one, path)) ?? deleted.find((one) => nameOf(one) === nameOf(path)) ?? path;
  }

  /** Both versions of a file's text. */
  texts(path: string): Promise<[string | undefined, string | undefined]> {
    return Promise.all([this.base.text(this.changed.has(path) ? this.originOf(path) : path), this.head.text(path)]);
  }
}
