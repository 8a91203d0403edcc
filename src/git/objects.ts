import { GateError } from '../model/error.ts';
import { MAX_FILE_BYTES, TOO_LARGE, type TooLarge, tooLargeError } from '../model/size.ts';
import { CatFile } from './cat-file.ts';

export interface GitObject {
  readonly id: string;
  readonly type: string;
  readonly content: Buffer;
}

/** Makes sure that an object is in the repository. Returns undefined where there is nothing to wait for. */
export type Provide = (id: string) => Promise<void> | undefined;

function missingError(id: string): GateError {
  return new GateError(
    `Git lacks object ${id}, or cannot read it. Run \`git fetch\`, or \`git fsck\` to see the damage.`,
  );
}

function unnamedTooLargeError(id: string): GateError {
  return tooLargeError(`The file that \`git log --find-object=${id}\` names`, MAX_FILE_BYTES);
}

/** Reads any number of objects through one git process, and their sizes through another, started on first use. */
export class Objects {
  readonly #contents: CatFile;
  readonly #startSizes: () => CatFile;
  readonly #provide?: Provide;
  #sizes?: CatFile;

  constructor(cwd: string, env: NodeJS.ProcessEnv, provide?: Provide) {
    this.#contents = new CatFile('--batch', cwd, env);
    this.#startSizes = () => new CatFile('--batch-check', cwd, env);
    this.#provide = provide;
  }

  /** `name` is an object id or a revision, on one line. */
  async find(name: string): Promise<GitObject | undefined> {
    await this.#provide?.(name);
    const answer = await this.#contents.ask(name, MAX_FILE_BYTES);
    if (!answer) return undefined;
    const { id, type, content } = answer;
    if (!content) throw unnamedTooLargeError(id);
    return { id, type, content };
  }

  async read(id: string): Promise<Buffer> {
    const object = await this.find(id);
    if (!object) throw missingError(id);
    return object.content;
  }

  /** A larger object is not read. */
  async readUpTo(id: string, maxBytes: number): Promise<Buffer | TooLarge> {
    await this.#provide?.(id);
    const answer = await this.#contents.ask(id, maxBytes);
    if (!answer) throw missingError(id);
    return answer.content ?? TOO_LARGE;
  }

  /** In bytes. The content is not read. */
  async size(id: string): Promise<number> {
    await this.#provide?.(id);
    this.#sizes ??= this.#startSizes();
    const answer = await this.#sizes.ask(id);
    if (!answer) throw missingError(id);
    return answer.size;
  }

  close(): void {
    this.#contents.close();
    this.#sizes?.close();
  }
}
