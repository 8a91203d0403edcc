// A file of named JSON values, each of which is parsed only when it is asked for.

const NEWLINE = 10;

export function encodeSections(sections: ReadonlyMap<string, unknown>): Buffer {
  const parts = [...sections].map(([name, value]) => ({ name, bytes: Buffer.from(JSON.stringify(value)) }));
  const contents = JSON.stringify(parts.map(({ name, bytes }) => [name, bytes.length]));
  return Buffer.concat([Buffer.from(`${contents}\n`), ...parts.map(({ bytes }) => bytes)]);
}

/** Throws `SyntaxError` for a file that is damaged. */
export class Sections<Contents> {
  readonly #parts = new Map<string, Buffer>();
  readonly #values = new Map<string, unknown>();

  constructor(file: Buffer) {
    let start = file.indexOf(NEWLINE) + 1;
    const contents: unknown = JSON.parse(file.toString('utf8', 0, start));
    if (!Array.isArray(contents)) throw new SyntaxError('The file has no table of contents.');
    for (const [name, length] of contents as [string, number][]) {
      this.#parts.set(name, file.subarray(start, start + length));
      start += length;
    }
    if (start !== file.length) throw new SyntaxError('The file is not as long as its table of contents says.');
  }

  get<Name extends keyof Contents & string>(name: Name): Contents[Name] {
    if (!this.#values.has(name)) this.#values.set(name, JSON.parse(this.#parts.get(name)?.toString() ?? ''));
    return this.#values.get(name) as Contents[Name];
  }
}
