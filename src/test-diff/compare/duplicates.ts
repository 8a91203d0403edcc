// A deleted test takes nothing away if its suite keeps one that is the same.

import { groupBy } from '../../model/collections.ts';
import { hashAll } from '../../syntax/hash.ts';
import { decoratorsOf, parametersOf } from '../../syntax/parts.ts';
import { titlesOf } from '../suite.ts';
import { pairUnchanged } from './match-assertions.ts';
import type { TestCase } from './test-case.ts';
import { compareTraces, NO_CONTEXT } from './traces.ts';

const suiteOf = ({ path, test }: TestCase): string => JSON.stringify([path, titlesOf(test).slice(0, -1)]);

/** Fixtures and marks may set a test up in ways that cannot be read, so they must be the same too. */
function signatureOf({ test: { body }, meaning }: TestCase): string {
  return `${meaning} ${parametersOf(body).map(({ text }) => text)} ${hashAll(decoratorsOf(body))}`;
}

/** For each of the `deleted` tests that has one, its duplicate among those that are `kept`. */
export function findDuplicates(deleted: readonly TestCase[], kept: readonly TestCase[]): Map<TestCase, TestCase> {
  const keptBySuite = groupBy(
    kept.filter(({ test }) => test.role === 'test'),
    suiteOf,
  );
  const duplicates = new Map<TestCase, TestCase>();
  for (const [suite, tests] of groupBy(deleted, suiteOf)) {
    const bySignature = groupBy(keptBySuite.get(suite) ?? [], signatureOf);
    for (const old of tests) {
      const [now] = bySignature.get(signatureOf(old)) ?? [];
      if (!now || old.trace.assertions.length === 0) continue;
      const losses = compareTraces(old.trace, now.trace, pairUnchanged(old.trace, now.trace), NO_CONTEXT);
      if (losses.length === 0) duplicates.set(old, now);
    }
  }
  return duplicates;
}
