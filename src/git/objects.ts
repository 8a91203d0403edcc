import { GateError } from '../model/error.ts';
import { CatFile, MAX_OBJECT_BYTES } from './cat-file.ts';

export interface GitObject {
  readonly id: string;
  readonly type: string;
  readonly content: Buffer;
}

function missingError(id: string): GateError {
  return new GateError(`Git lacks object ${id}. Run \`git fetch\`, or \`git fsck\` to see the damage.`);
}

/** Reads any number of objects through one git process, and their sizes through another, started on first use. */
export class Objects {
  readonly #contents: CatFile;
  readonly #startSizes: () => CatFile;
  #sizes?: CatFile;

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    this.#contents = new CatFile('--batch', cwd, env);
    this.#startSizes = () => new CatFile('--batch-check', cwd, env);
  }

  /** `name` is an object id or a revision, on one line. */
  async find(name: string): Promise<GitObject | undefined> {
    const answer = await this.#contents.ask(name);
    if (!answer) return undefined;
    const { id, type, content } = answer;
    if (content) return { id, type, content };
    throw new GateError(
      `Git object ${id} is larger than ${MAX_OBJECT_BYTES / 2 ** 20} MiB. \`git log --find-object=${id}\` names the file.`,
    );
  }

  async read(id: string): Promise<Buffer> {
    const object = await this.find(id);
    if (!object) throw missingError(id);
    return object.content;
  }

  /** In bytes. The content is not read. */
  async size(id: string): Promise<number> {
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
