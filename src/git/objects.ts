import { GateError } from '../model/error.ts';
import { start } from '../system/spawn.ts';

export interface GitObject {
  readonly id: string;
  readonly type: string;
  readonly content: Buffer;
}

interface Request {
  resolve(object: GitObject | undefined): void;
  reject(error: Error): void;
}

const HEADER = /^([0-9a-f]{40,64}) (\w+) (\d+)$/;
/** GitHub takes no file over 100 MiB. */
const MAX_MEBIBYTES = 256;

/** Reads any number of objects through one `git cat-file --batch`. */
export class Objects {
  readonly #child: ReturnType<typeof start>;
  readonly #requests: Request[] = [];
  #answered = 0;
  #chunks: Buffer[] = [];
  #buffered = 0;
  /** How many bytes the next answer needs, once its header has been seen. */
  #needed = 0;
  #failure?: Error;

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    let stderr = '';
    this.#child = start(['git', 'cat-file', '--batch'], { cwd, env });
    this.#child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    this.#child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    this.#child.on('error', (error) => this.#fail(error.message));
    this.#child.on('close', () => this.#fail(stderr.trim() || 'it ended early'));
  }

  /** `name` is an object id or a revision, on one line. */
  find(name: string): Promise<GitObject | undefined> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { stdin } = this.#child;
    if (!stdin.writableCorked) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
    }
    stdin.write(`${name}\n`);
    return new Promise((resolve, reject) => this.#requests.push({ resolve, reject }));
  }

  async read(id: string): Promise<Buffer> {
    const object = await this.find(id);
    if (!object) throw new GateError(`Git lacks object ${id}. Run \`git fetch\`, or \`git fsck\` to see the damage.`);
    return object.content;
  }

  close(): void {
    this.#child.stdin.end();
  }

  #fail(cause: string): void {
    this.#failure ??= new GateError(`\`git cat-file\` failed: ${cause}`);
    for (const request of this.#requests.splice(this.#answered)) request.reject(this.#failure);
  }

  #receive(chunk: Buffer): void {
    if (this.#failure) return;
    this.#chunks.push(chunk);
    this.#buffered += chunk.length;
    if (this.#buffered < this.#needed) return;

    let rest = Buffer.concat(this.#chunks);
    this.#needed = 0;
    for (let end = rest.indexOf('\n'); end >= 0; end = rest.indexOf('\n')) {
      const [, id, type = '', size] = HEADER.exec(rest.toString('latin1', 0, end)) ?? [];
      if (Number(size) > MAX_MEBIBYTES << 20) {
        this.#child.kill();
        this.#fail(`object ${id} is larger than ${MAX_MEBIBYTES} MiB. \`git log --find-object=${id}\` names the file.`);
        return;
      }
      const length = id ? end + Number(size) + 2 : end + 1;
      if (rest.length < length) {
        this.#needed = length;
        break;
      }
      const object = id ? { id, type, content: rest.subarray(end + 1, length - 1) } : undefined;
      this.#requests[this.#answered++]?.resolve(object);
      rest = rest.subarray(length);
    }
    this.#chunks = [rest];
    this.#buffered = rest.length;
    // An answered request would keep its content alive.
    this.#requests.splice(0, this.#answered);
    this.#answered = 0;
  }
}
