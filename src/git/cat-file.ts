// One running `git cat-file`, which answers any number of requests in the order they were made.
import { start, startError } from '../system/spawn.ts';
import { gitError } from './failure.ts';

export interface Answer {
  readonly id: string;
  readonly type: string;
  readonly size: number;
  /** Left out by `--batch-check`, and for an object over the request's limit. */
  readonly content?: Buffer;
}

interface Request {
  readonly name: string;
  readonly maxBytes: number;
  resolve(answer: Answer | undefined): void;
  reject(error: Error): void;
}

type Child = ReturnType<typeof start>;

const HEADER = /^([0-9a-f]{40,64}) (\w+) (\d+)$/;

export class CatFile {
  readonly #spawn: () => Child;
  readonly #withContent: boolean;
  readonly #requests: Request[] = [];
  #child: Child;
  #answered = 0;
  #header = '';
  /** The answer whose content is arriving, and how many of its bytes have come. */
  #current?: Required<Answer>;
  #received = 0;
  #failure?: Error;

  constructor(mode: '--batch' | '--batch-check', cwd: string, env: NodeJS.ProcessEnv) {
    this.#withContent = mode === '--batch';
    this.#spawn = () => start(['git', 'cat-file', mode], { cwd, env });
    this.#child = this.#start();
  }

  /** `name` is an object id or a revision, on one line. */
  ask(name: string, maxBytes = 0): Promise<Answer | undefined> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { stdin } = this.#child;
    if (!stdin.writableCorked) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
    }
    stdin.write(`${name}\n`);
    return new Promise((resolve, reject) => this.#requests.push({ name, maxBytes, resolve, reject }));
  }

  close(): void {
    this.#child.stdin.end();
  }

  #start(): Child {
    const child = this.#spawn();
    let stderr = '';
    child.stdout.on('data', (chunk: Buffer) => this.#receive(child, chunk));
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    child.on('error', (error) => this.#fail(child, startError('git', error)));
    child.on('close', () => this.#fail(child, gitError('cat-file', stderr.trim() || 'it ended early')));
    return child;
  }

  /** Git cannot be told to skip an object. Ending it keeps it from unpacking one that nobody will read. */
  #restart(): void {
    const isClosed = this.#child.stdin.writableEnded;
    this.#child.kill();
    this.#child = this.#start();
    const waiting = this.#requests.slice(this.#answered);
    this.#child.stdin.write(waiting.map(({ name }) => `${name}\n`).join(''));
    if (isClosed) this.close();
  }

  #fail(child: Child, error: Error): void {
    if (child !== this.#child) return;
    this.#failure ??= error;
    for (const request of this.#requests.splice(0)) request.reject(this.#failure);
  }

  #receive(child: Child, chunk: Buffer): void {
    for (let at = 0; at < chunk.length && child === this.#child; ) {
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
    const maxBytes = this.#requests[this.#answered]?.maxBytes ?? 0;
    this.#header = '';
    if (!id) this.#answer(undefined);
    else if (!this.#withContent) this.#answer({ id, type, size });
    else if (size <= maxBytes) this.#current = { id, type, size, content: Buffer.allocUnsafe(size) };
    else {
      this.#answer({ id, type, size });
      this.#restart();
    }
    return end + 1;
  }

  #readContent(answer: Required<Answer>, chunk: Buffer, at: number): number {
    // A line feed follows the content. `copy` leaves it out, since the buffer is full by then.
    const length = answer.size + 1;
    const end = Math.min(chunk.length, at + length - this.#received);
    chunk.copy(answer.content, this.#received, at, end);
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
