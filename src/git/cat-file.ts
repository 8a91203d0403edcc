// One running `git cat-file`, which answers any number of requests in the order they were made.
import { GateError } from '../model/error.ts';
import { start } from '../system/spawn.ts';

export interface Answer {
  readonly id: string;
  readonly type: string;
  readonly size: number;
  /** Left out by `--batch-check`, and for an object over `MAX_OBJECT_BYTES`. */
  readonly content?: Buffer;
}

interface Request {
  resolve(answer: Answer | undefined): void;
  reject(error: Error): void;
}

const HEADER = /^([0-9a-f]{40,64}) (\w+) (\d+)$/;
/** GitHub takes no file over 100 MiB. */
export const MAX_OBJECT_BYTES = 256 * 2 ** 20;

export class CatFile {
  readonly #child: ReturnType<typeof start>;
  readonly #withContent: boolean;
  readonly #requests: Request[] = [];
  #answered = 0;
  #header = '';
  /** The answer whose content is arriving, and how many of its bytes have come. */
  #current?: Answer;
  #received = 0;
  #failure?: Error;

  constructor(mode: '--batch' | '--batch-check', cwd: string, env: NodeJS.ProcessEnv) {
    let stderr = '';
    this.#withContent = mode === '--batch';
    this.#child = start(['git', 'cat-file', mode], { cwd, env });
    this.#child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    this.#child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    this.#child.on('error', (error) => this.#fail(error.message));
    this.#child.on('close', () => this.#fail(stderr.trim() || 'it ended early'));
  }

  /** `name` is an object id or a revision, on one line. */
  ask(name: string): Promise<Answer | undefined> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { stdin } = this.#child;
    if (!stdin.writableCorked) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
    }
    stdin.write(`${name}\n`);
    return new Promise((resolve, reject) => this.#requests.push({ resolve, reject }));
  }

  close(): void {
    this.#child.stdin.end();
  }

  #fail(cause: string): void {
    this.#failure ??= new GateError(`\`git cat-file\` failed: ${cause}`);
    for (const request of this.#requests.splice(0)) request.reject(this.#failure);
  }

  #receive(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      at = this.#current ? this.#readContent(this.#current, chunk, at) : this.#readHeader(chunk, at);
    }
    // An answered request would keep its content alive.
    this.#requests.splice(0, this.#answered);
    this.#answered = 0;
  }

  /** Returns where in `chunk` it stopped, as `#readContent` does. */
  #readHeader(chunk: Buffer, at: number): number {
    const end = chunk.indexOf('\n', at);
    this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;

    const [, id, type = '', digits] = HEADER.exec(this.#header) ?? [];
    const size = Number(digits);
    this.#header = '';
    if (!id) this.#answer(undefined);
    else if (!this.#withContent) this.#answer({ id, type, size });
    else this.#current = { id, type, size, content: size > MAX_OBJECT_BYTES ? undefined : Buffer.allocUnsafe(size) };
    return end + 1;
  }

  #readContent(answer: Answer, chunk: Buffer, at: number): number {
    // A line feed follows the content. `copy` leaves it out, since the buffer is full by then.
    const length = answer.size + 1;
    const end = Math.min(chunk.length, at + length - this.#received);
    if (answer.content) chunk.copy(answer.content, this.#received, at, end);
    this.#received += end - at;
    if (this.#received === length) this.#answer(answer);
    return end;
  }

  #answer(answer: Answer | undefined): void {
    this.#current = undefined;
    this.#received = 0;
    this.#requests[this.#answered++]?.resolve(answer);
  }
}
