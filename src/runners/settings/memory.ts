// Most files are the same on base and head, and in an audit from one commit to the next. Work on them is kept.

const CAPACITY = 500;

/** A map that starts afresh when it is full. */
export class Memory<T> extends Map<string, T> {
  override set(key: string, value: T): this {
    if (this.size >= CAPACITY) this.clear();
    return super.set(key, value);
  }
}
