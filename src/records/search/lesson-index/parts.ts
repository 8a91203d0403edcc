// A file of JSON values that point at each other. Each is read and parsed only when it is asked for.
import { readSync } from 'node:fs';
import { checksumOf } from '../../../model/checksum.ts';

/** Where a value is in the file. `value` is never set: it only carries the type. */
export type Part<Value> = readonly [start: number, length: number, checksum: string] & { readonly value?: Value };

/** The file starts with the place of its first value, padded to this length. */
const HEADER_BYTES = 64;

export class PartWriter {
  readonly #parts: Buffer[];
  #length: number;

  /** `written` holds parts of an earlier file, which keep their places. */
  constructor(written: Buffer = Buffer.alloc(0)) {
    this.#parts = [written];
    this.#length = HEADER_BYTES + written.length;
  }

  add<Value>(value: Value): Part<Value> {
    const bytes = Buffer.from(JSON.stringify(value));
    const part = [this.#length, bytes.length, checksumOf(bytes)] as const;
    this.#parts.push(bytes);
    this.#length += bytes.length;
    return part;
  }

  /** Returns the whole file. `first` is the value from which a reader finds the others. */
  finish(first: unknown): Buffer {
    const header = JSON.stringify(this.add(first)).padEnd(HEADER_BYTES);
    return Buffer.concat([Buffer.from(header), ...this.#parts]);
  }
}

/** Throws for a file that is damaged. */
export class PartReader<First> {
  readonly first: First;
  readonly #firstPart: Part<First>;
  readonly #source: number | Buffer;
  readonly #values = new Map<number, unknown>();

  /** `source` is the file's content, or a descriptor that stays open while parts are read. */
  constructor(source: number | Buffer) {
    this.#source = source;
    this.#firstPart = JSON.parse(this.#bytes(0, HEADER_BYTES).toString());
    this.first = this.read(this.#firstPart);
  }

  read<Value>([start, length, checksum]: Part<Value>): Value {
    if (!this.#values.has(start)) {
      const bytes = this.#bytes(start, length);
      if (checksumOf(bytes) !== checksum) throw new Error('The index of lessons is damaged.');
      this.#values.set(start, JSON.parse(bytes.toString()));
    }
    return this.#values.get(start) as Value;
  }

  /** Returns the same file with another first value. */
  withFirst(first: First): Buffer {
    const [start] = this.#firstPart;
    return new PartWriter(this.#bytes(HEADER_BYTES, start - HEADER_BYTES)).finish(first);
  }

  #bytes(start: number, length: number): Buffer {
    if (typeof this.#source !== 'number') return this.#source.subarray(start, start + length);
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#source, bytes, 0, length, start));
  }
}
