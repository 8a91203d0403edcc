// Pairs each assertion of a test with the assertion that it has become.

import { hashAll } from '../../syntax/hash.ts';
import { isTautology } from '../assertions/assertion.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { bypassableGuards, countBypasses, isReachable } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { Pairing } from './pairing.ts';
import { similarity, wordsOfAssertion } from './similarity.ts';
import { compareStrength } from './strength.ts';

type Assertions = Pairing<RecordedAssertion>;

export function isNotLooser(old: RecordedAssertion, now: RecordedAssertion): boolean {
  return compareStrength(old, now) !== 'looser';
}

/** It asks as much, and runs as surely. */
function isAsEffective(old: RecordedAssertion, now: RecordedAssertion): boolean {
  const isNewlyIneffective = now.ineffective && !old.ineffective;
  return isNotLooser(old, now) && !isNewlyIneffective && countBypasses(now) <= bypassableGuards(old).length;
}

function isSameOrStricter(old: RecordedAssertion, now: RecordedAssertion): boolean {
  const change = compareStrength(old, now);
  return change === 'same' || change === 'stricter';
}

function sharesWords(old: RecordedAssertion, now: RecordedAssertion, minSimilarity: number): boolean {
  return similarity(wordsOfAssertion(old), wordsOfAssertion(now)) >= minSimilarity;
}

/** Pairs the assertions that still say the same. */
export function pairUnchanged(old: TestTrace, now: TestTrace): Assertions {
  return new Pairing(old.assertions.filter(isReachable), now.assertions.filter(isReachable))
    .by((one) => `${one.key} ${one.history?.hash} ${hashAll(bypassableGuards(one))} ${one.ineffective}`)
    .by(({ key, statement, row }) => `${key} ${statement.hash} ${row?.hash}`)
    .by(({ key }) => key);
}

/** Pairs the rest, from the surest sign of being one assertion to the least sure. */
export function pairChanged(pairing: Assertions): void {
  const bySubject = ({ subject }: RecordedAssertion): number => subject.hash;
  const byRelation = ({ relation }: RecordedAssertion): string => relation;
  const anyWithAny = (): number => 0;
  pairing
    .by(bySubject, isSameOrStricter)
    .by(({ subject, relation }) => `${subject.hash} ${relation}`, isAsEffective)
    .by(({ statement, relation, row }) => `${statement.hash} ${relation} ${row?.hash}`)
    .by(({ statement, relation }) => `${statement.hash} ${relation}`)
    .by(bySubject, isNotLooser)
    .by(bySubject)
    .by(({ relation, expected }) => `${relation} ${hashAll(expected)}`)
    .by(byRelation, (old, now) => isAsEffective(old, now) && sharesWords(old, now, 0.5))
    .by(byRelation, (old, now) => sharesWords(old, now, 0.5))
    .by(anyWithAny, (old, now) => isNotLooser(old, now) && sharesWords(old, now, 0.3))
    .by(byRelation, (old, now) => !isTautology(now) && isNotLooser(old, now))
    .by(anyWithAny, isAsEffective)
    .by(anyWithAny);
}
