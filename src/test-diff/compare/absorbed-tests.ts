// A test without a counterpart of its own may have its work done by another: a duplicate, or a table that it joined.

import { type Loss, ruleOf } from '../difference.ts';
import { isReachable } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { pairUnchanged } from './match-assertions.ts';
import { candidateLimit } from './pairing.ts';
import { countShared, wordsIn } from './similarity.ts';
import type { TestCase } from './test-case.ts';
import { compareTraces, NO_CONTEXT } from './traces.ts';

function lossesBetween(old: TestTrace, now: TestTrace): readonly Loss[] {
  return compareTraces(old, now, pairUnchanged(old, now), NO_CONTEXT);
}

/** The names and values that a test's own body gives to its steps and assertions. Variables and messages drop out. */
function essentialWordsOf(testCase: TestCase): Set<string> {
  const rows = wordsIn(testCase.trace.assertions.flatMap(({ row }) => row ?? []));
  return new Set([...testCase.evaluatedWords].filter((word) => testCase.words.has(word) || rows.has(word)));
}

const countAssertions = ({ trace }: TestCase): number => trace.assertions.filter(isReachable).length;
export const canStandIn = (old: TestCase, now: TestCase): boolean => now.test.role === 'test' && now.rank >= old.rank;

/** One of the `kept` tests of its file that makes the same assertions after the same steps. */
export function duplicateOf(old: TestCase, kept: readonly TestCase[]): TestCase | undefined {
  if (old.trace.assertions.length === 0) return undefined;
  const words = new Set([...essentialWordsOf(old)].filter((word) => old.words.has(word)));
  return kept
    .slice(0, candidateLimit(kept.length))
    .find(
      (now) =>
        canStandIn(old, now) &&
        countShared(words, now.words) === words.size &&
        lossesBetween(old.trace, now.trace).length === 0,
    );
}

/** The tests that the change adds or edits. Each can take over as many assertions as it has gained. */
export class MergeTargets {
  readonly #spareAssertions = new Map<TestCase, number>();

  constructor(edited: readonly (readonly [TestCase, TestCase])[], added: Iterable<TestCase>) {
    for (const [old, now] of edited) this.#spareAssertions.set(now, countAssertions(now) - countAssertions(old));
    for (const now of added) this.#spareAssertions.set(now, countAssertions(now));
  }

  /** Finds one that uses every name and value of `old`, and has an assertion as strong for each of its own. */
  take(old: TestCase): TestCase | undefined {
    const [words, needed] = [essentialWordsOf(old), countAssertions(old)];
    if (needed === 0 || words.size === 0) return undefined;
    let tries = candidateLimit(this.#spareAssertions.size);
    for (const [now, spare] of this.#spareAssertions) {
      if (tries-- === 0) break;
      if (spare < needed || !canStandIn(old, now) || countShared(words, now.evaluatedWords) < words.size) continue;
      if (lossesBetween(old.trace, now.trace).some(({ reason }) => ruleOf(reason) !== 'changed')) continue;
      this.#spareAssertions.set(now, spare - needed);
      return now;
    }
    return undefined;
  }
}
