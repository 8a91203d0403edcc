import { groupBy } from '../../model/collections.ts';
/** Up to this many items, each is tried against every candidate. */
export const MAX_FULL_SEARCH = 500;
const MIN_CANDIDATES = 50;

/** How many candidates to try for each of `count` items, so that the work stays linear past `MAX_FULL_SEARCH`. */
export function candidateLimit(count: number): number {
  return Math.max(MIN_CANDIDATES, Math.ceil(MAX_FULL_SEARCH ** 2 / Math.max(count, 1)));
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
    const limit = candidateLimit(this.old.size);
    for (const old of this.old) {
      const candidates = waiting.get(key(old)) ?? [];
      const last = Math.max(0, candidates.length - limit);
      let index = candidates.length - 1;
      while (index >= last && !accept(old, candidates[index] as T)) index--;
      if (index >= last) this.join(old, candidates.splice(index, 1)[0] as T);
    }
    return this;
  }
}
