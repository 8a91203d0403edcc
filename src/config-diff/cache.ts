// Most files are the same on base and head, and in an audit from one commit to the next. Work on them is kept.

const CAPACITY = 500;

/** A map that starts afresh when it is full. What it forgets is worked out again. */
export class BoundedCache<T> extends Map<string, T> {
  override set(key: string, value: T): this {
    if (this.size >= CAPACITY) this.clear();
    return super.set(key, value);
  }
}

/** `compute`, which works its result out once for each object. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as V;
  };
}

/** `compute`, which works its result out once for each object and name. */
export function memoizedByName<K extends object, V>(compute: (key: K, name: string) => V): (key: K, name: string) => V {
  const resultsFor = memoized((_: K) => new Map<string, V>());
  return (key, name) => {
    const results = resultsFor(key);
    if (!results.has(name)) results.set(name, compute(key, name));
    return results.get(name) as V;
  };
}
