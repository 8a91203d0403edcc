import { groupBy, groupByEach } from '../../model/collections.ts';

/** Up to this many items, each is tried against every candidate. */
export const MAX_FULL_SEARCH = 500;
const MIN_CANDIDATES = 20;

type Key = string | number;

/** How many candidates to try for each of `count` items, so that the work stays linear past `MAX_FULL_SEARCH`. */
export function candidateLimit(count: number): number {
  return Math.max(MIN_CANDIDATES, Math.ceil(MAX_FULL_SEARCH ** 2 / Math.max(count, 1)));
}

/** `count` items around a position, which is a share of the length. */
function around<T>(items: readonly T[], position: number, count: number): T[] {
  const start = Math.max(0, Math.min(Math.round(position * items.length - count / 2), items.length - count));
  return items.slice(start, start + count);
}

/** Pairs the items of two versions. `old` and `now` hold those that are still without a counterpart. */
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
  by(key: (item: T) => Key | undefined, accept: (old: T, now: T) => boolean = () => true): this {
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

  /** Of the items that share a key, those with the best score pair up first. Of equal ones, those that stand nearest. */
  byScore(keysOf: (item: T) => Iterable<Key>, score: (old: T, now: T) => number, minScore: number): this {
    const limit = candidateLimit(this.old.size);
    for (let before = Infinity; this.old.size > 0 && this.now.size > 0 && this.now.size < before; ) {
      before = this.now.size;
      const later = [...this.now].map((item, place) => ({ item, place }));
      const index = groupByEach(later, ({ item }) => [...keysOf(item)]);
      const scored = [...this.old].flatMap((old, place, all) => {
        // Rare keys lead to the likely candidates first.
        const lists = [...keysOf(old)].map((key) => index.get(key) ?? []).sort((a, b) => a.length - b.length);
        const candidates = new Set<(typeof later)[number]>();
        for (const list of lists)
          if (candidates.size < limit) for (const one of around(list, place / all.length, limit)) candidates.add(one);
        return [...candidates]
          .map((now) => ({ old, now: now.item, points: score(old, now.item), distance: Math.abs(now.place - place) }))
          .filter(({ points }) => points >= minScore);
      });
      scored.sort((a, b) => b.points - a.points || a.distance - b.distance);
      for (const { old, now } of scored) if (this.old.has(old) && this.now.has(now)) this.join(old, now);
      // Past the limit, an item whose candidates all went to others gets new ones.
      if (later.length <= limit) break;
    }
    return this;
  }
}
