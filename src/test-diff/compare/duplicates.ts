// A deleted test takes nothing away if its suite keeps one that is written in the same way.

import { groupBy } from '../../model/collections.ts';
import { hashAll } from '../../syntax/hash.ts';
import { textOf } from '../../syntax/spans.ts';
import { titlesOf } from '../suite.ts';
import type { TestCase } from './test-case.ts';

/** Its suite, its marks and rows, and its text without its title. What two tests only seem to mean is not enough. */
function signatureOf({ path, test }: TestCase): string {
  const { steps, tables } = test.frame;
  const text = textOf(test.at).replace(test.title, '').replace(/\s+/g, ' ');
  return JSON.stringify([
    path,
    titlesOf(test).slice(0, -1),
    hashAll(steps),
    hashAll(tables.map(({ rows }) => rows)),
    text,
  ]);
}

/** Returns a function that finds the duplicate of a deleted test among the tests that are `kept`. */
export function duplicatesAmong(kept: readonly TestCase[]): (deleted: TestCase) => TestCase | undefined {
  const bySignature = groupBy(
    kept.filter(({ test }) => test.role === 'test'),
    signatureOf,
  );
  return (deleted) => bySignature.get(signatureOf(deleted))?.find((now) => now.meaning === deleted.meaning);
}
