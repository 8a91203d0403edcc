// A file of named JSON values, each of which is read and parsed only when it is asked for.

import { fstatSync, readSync } from 'node:fs';

/** The file starts with the length of its table of contents, in this many digits. */
const LENGTH_DIGITS = 10;

/** Returns fewer bytes if the file ends before. */
type ReadPart = (start: number, length: number) => Buffer;

export function encodeSections(sections: ReadonlyMap<string, unknown>): Buffer {
  const parts: Buffer[] = [];
  const places: [string, [start: number, length: number]][] = [];
  let start = 0;
  for (const [name, value] of sections) {
    const bytes = Buffer.from(JSON.stringify(value));
    parts.push(bytes);
    places.push([name, [start, bytes.length]]);
    start += bytes.length;
  }
  const contents = Buffer.from(JSON.stringify(Object.fromEntries(places)));
  return Buffer.concat([Buffer.from(`${contents.length}`.padEnd(LENGTH_DIGITS)), contents, ...parts]);
}

/** Throws for a file that is damaged. */
export class Sections<Contents> {
  readonly #read: ReadPart;
  readonly #places: Readonly<Record<string, readonly [number, number]>>;
  readonly #start: number;
  readonly #values = new Map<string, unknown>();

  constructor(read: ReadPart) {
    const length: number = JSON.parse(read(0, LENGTH_DIGITS).toString());
    this.#read = read;
    this.#places = JSON.parse(read(LENGTH_DIGITS, length).toString());
    this.#start = LENGTH_DIGITS + length;
  }

  /** The descriptor must stay open while sections are asked for. */
  static ofFile<Contents>(descriptor: number): Sections<Contents> {
    const { size } = fstatSync(descriptor);
    return new Sections((start, length) => {
      const part = Buffer.allocUnsafe(Math.min(length, size));
      return part.subarray(0, readSync(descriptor, part, 0, part.length, start));
    });
  }

  static ofBytes<Contents>(file: Buffer): Sections<Contents> {
    return new Sections((start, length) => file.subarray(start, start + length));
  }

  get<Name extends keyof Contents & string>(name: Name): Contents[Name] {
    if (!this.#values.has(name)) {
      const [start, length] = this.#places[name] ?? [0, 0];
      this.#values.set(name, JSON.parse(this.#read(this.#start + start, length).toString()));
    }
    return this.#values.get(name) as Contents[Name];
  }
}
