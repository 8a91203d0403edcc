export function groupBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const value = key(item);
    const group = groups.get(value);
    if (group) group.push(item);
    else groups.set(value, [item]);
  }
  return groups;
}

/** Pairs the items of two versions in rounds, each round by another key. */
export class Pairing<T> {
  readonly pairs: [T, T][] = [];
  readonly old: Set<T>;
  readonly now: Set<T>;

  constructor(old: Iterable<T>, now: Iterable<T>) {
    this.old = new Set(old);
    this.now = new Set(now);
  }

  join(old: T, now: T): void {
    this.pairs.push([old, now]);
    this.old.delete(old);
    this.now.delete(now);
  }

  /** Items with the same key pair up in order. An item without a key sits the round out. */
  by(key: (item: T) => string | number | undefined, accept: (old: T, now: T) => boolean = () => true): this {
    if (this.old.size === 0 || this.now.size === 0) return this;
    const waiting = groupBy([...this.now].reverse(), key);
    waiting.delete(undefined);
    for (const old of this.old) {
      const candidates = waiting.get(key(old)) ?? [];
      const nearest = candidates.slice(-MAX_CANDIDATES);
      const index = nearest.findLastIndex((now) => accept(old, now));
      if (index >= 0) this.join(old, candidates.splice(index - nearest.length, 1)[0] as T);
    }
    return this;
  }
}

/** Keeps a round linear. */
const MAX_CANDIDATES = 50;
