// Pairs each test of the base with the test that it has become.
import type { HelperLookup } from '../interpreter/test-trace.ts';
import type { TestFile } from '../test-file.ts';
import { Pairing } from './pairing.ts';
import { ALIKE, countShared, RELATED, similarity } from './similarity.ts';
import { isSkipped } from './skips.ts';
import { casesOf, type TestCase } from './test-case.ts';
import { withDependencies, withSurroundings } from './unchanged.ts';

export interface Side {
  readonly files: readonly TestFile[];
  readonly library: HelperLookup;
}

/** What each sign of being one test adds to a score. Likeness adds from 0 to 1. */
const POINTS = {
  /** Titles that are numbered, or swapped, say less than what the tests do. */
  sameMeaning: 8,
  sameDeclaration: 5,
  sameMeaningButSkipped: 3,
  sameName: 2,
  sameTitle: 1,
};
/** Just above what likeness alone can give. With a lower score, a test may as well have been split or merged. */
const SURE = 1.01;
/** With a lower score than this, the old test counts as removed and the new one as added. */
const LIKELY = 0.35;

function likeness(old: TestCase, now: TestCase): number {
  const title = similarity(old.titleWords, now.titleWords);
  // Under much the same title, a test may have grown, as into a table. Then it only counts what it has kept.
  const shareKept = title >= 1 - RELATED ? countShared(old.words, now.words) / Math.max(old.words.size, 1) : 0;
  const body = Math.max(similarity(old.words, now.words), shareKept);
  return body < RELATED ? 0 : (2 * body + title + similarity(old.testedCalls, now.testedCalls)) / 4;
}

function scoreOf(old: TestCase, now: TestCase): number {
  const { role, title } = old.test;
  const isSameDeclaration = old.path === now.path && old.name === now.name;
  if (role !== now.test.role) return isSameDeclaration && role === 'helper' ? POINTS.sameDeclaration : 0;
  const isTest = role === 'test';
  if (old.runsByItself && !isSameDeclaration && now.rank < old.rank) return 0;

  let score = isSameDeclaration ? POINTS.sameDeclaration : 0;
  if ((isTest || isSameDeclaration) && old.meaning !== 0 && old.meaning === now.meaning)
    score += isSkipped(now.trace) ? POINTS.sameMeaningButSkipped : POINTS.sameMeaning;
  const body = similarity(old.words, now.words);
  if (old.name === now.name && (!isTest || body >= RELATED)) score += POINTS.sameName;
  else if (title === now.test.title && body >= ALIKE) score += POINTS.sameTitle;
  return isTest || score > 0 ? score + likeness(old, now) : 0;
}

function keysOf(item: TestCase): (string | number)[] {
  return [`${item.path}\0${item.name}`, item.meaning, `\0${item.test.title}`];
}

/** Pairs the tests that are left over, by their likeness alone. */
export function pairRewritten(pairing: Pairing<TestCase>): void {
  pairing.byScore(({ words }) => words, scoreOf, LIKELY);
}

/** The first `untouched` pairs are written alike. */
export function pairTests(before: Side, after: Side): { pairing: Pairing<TestCase>; untouched: number } {
  const casesOn = ({ files, library }: Side): TestCase[] => files.flatMap((file) => casesOf(file, library));
  const placeOf = ({ path, test, name }: TestCase): string => `${path} ${test.role} ${name}`;
  const pairing = new Pairing(casesOn(before), casesOn(after))
    .by((item) => `${placeOf(item)} ${withSurroundings(item.test)}`)
    .by((item) => `${placeOf(item)} ${withDependencies(item.file, item.test)}`);
  const untouched = pairing.pairs.length;
  return { pairing: pairing.byScore(keysOf, scoreOf, SURE), untouched };
}
