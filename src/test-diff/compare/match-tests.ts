// Pairs each test of the base with the test that it has become.
import { groupBy } from '../../model/collections.ts';
import type { HelperLookup } from '../interpreter/test-trace.ts';
import type { TestFile } from '../test-file.ts';
import { Pairing } from './pairing.ts';
import { countShared, hashesOf, similarity } from './similarity.ts';
import { isSkipped } from './skips.ts';
import { casesOf, type TestCase } from './test-case.ts';
import { withDependencies, withSurroundings } from './unchanged.ts';

export interface Side {
  readonly files: readonly TestFile[];
  readonly library: HelperLookup;
}

/** For each word of a test, in one round. */
const MAX_CANDIDATES = 100;

/** From 0 to 1, how surely `now` is `old` under another title. */
function retitleScore(old: TestCase, now: TestCase): number {
  const [body, title] = [similarity(old.words, now.words), similarity(old.titleWords, now.titleWords)];
  if (body < 0.3 || now.rank < old.rank) return 0;
  const [was, is] = [old, now].map(({ trace }) => hashesOf(trace.assertions.map(({ subject }) => subject))) as [
    Set<number>,
    Set<number>,
  ];
  const akin =
    (countShared(was, is) > 0 && body >= 0.5) ||
    (title >= 0.5 && body >= 0.5) ||
    (body >= 0.75 && old.words.size >= 8) ||
    title >= 0.8;
  return akin ? (body * 2 + title + similarity(was, is)) / 4 : 0;
}

/** The `MAX_CANDIDATES` items around a position, which is a share of the length. */
function around<T>(items: readonly T[], position: number): T[] {
  const start = Math.min(Math.round(position * items.length - MAX_CANDIDATES / 2), items.length - MAX_CANDIDATES);
  return items.slice(Math.max(0, start), Math.max(0, start) + MAX_CANDIDATES);
}

function pairLikeliest(pairing: Pairing<TestCase>): void {
  const tests = (cases: Set<TestCase>): TestCase[] => [...cases].filter(({ test }) => test.role === 'test');
  const unpaired = tests(pairing.old);
  if (unpaired.length === 0) return;
  const index = groupBy(
    tests(pairing.now).flatMap((now) => [...now.words].map((word) => ({ word, now }))),
    ({ word }) => word,
  );
  const scored = unpaired.flatMap((old, at) => {
    // Rare words lead to the likely candidates first.
    const lists = [...old.words].map((word) => index.get(word) ?? []).sort((a, b) => a.length - b.length);
    const candidates = new Set(
      lists
        .flatMap((entries) => around(entries, at / unpaired.length))
        .slice(0, 3 * MAX_CANDIDATES)
        .map(({ now }) => now),
    );
    return [...candidates].map((now) => ({ old, now, score: retitleScore(old, now) })).filter(({ score }) => score > 0);
  });
  for (const { old, now } of scored.sort((a, b) => b.score - a.score))
    if (pairing.old.has(old) && pairing.now.has(now)) pairing.join(old, now);
}

/** A test whose candidates all went to others gets new ones in the next round. */
export function pairRetitled(pairing: Pairing<TestCase>): void {
  let unpaired: number;
  do {
    unpaired = pairing.now.size;
    pairLikeliest(pairing);
  } while (unpaired > MAX_CANDIDATES && pairing.now.size < unpaired);
}

/** The first `untouched` pairs are written alike. */
export function pairTests(before: Side, after: Side): { pairing: Pairing<TestCase>; untouched: number } {
  const [old, now] = [before, after].map(({ files, library }) => files.flatMap((file) => casesOf(file, library))) as [
    TestCase[],
    TestCase[],
  ];
  const pairing = new Pairing(old, now);
  const id = (item: TestCase): string => `${item.test.role} ${item.name}`;
  const kept = (was: TestCase, is: TestCase): boolean => is.rank >= was.rank || was.test.role !== 'test';
  const meaning = (item: TestCase): number | undefined => (item.test.role === 'test' && item.meaning) || undefined;
  pairing
    .by((item) => `${item.path} ${id(item)} ${withSurroundings(item.test)}`)
    .by((item) => `${item.path} ${id(item)} ${withDependencies(item.file, item.test)}`);
  const untouched = pairing.pairs.length;
  const repeated = new Set(
    [...groupBy(old, id), ...groupBy(now, id)].filter(([, group]) => group.length > 1).map(([key]) => key),
  );
  pairing
    .by((item) => (repeated.has(id(item)) ? `${item.path} ${id(item)} ${item.meaning}` : undefined))
    // Titles that are numbered, or swapped, say less than what the tests do.
    .by((item) => meaning(item) && `${id(item)} ${item.meaning}`, kept)
    .by(meaning, (was, is) => kept(was, is) && !isSkipped(is.trace))
    .by((item) => `${item.path} ${id(item)}`)
    .by(meaning, kept)
    .by(
      ({ path, name }) => `${path} ${name}`,
      (was, is) => was.test.role === 'helper' && is.test.role === 'test',
    )
    .by(id, (was, is) => kept(was, is) && (was.test.role !== 'test' || similarity(was.words, is.words) >= 0.3))
    .by(
      ({ test }) => `${test.role} ${test.title}`,
      (was, is) => kept(was, is) && similarity(was.words, is.words) >= (was.path === is.path ? 0.5 : 0.7),
    );
  return { pairing, untouched };
}
