// Pairs each assertion of a test with the assertion that it has become.

import { hashAll } from '../../syntax/hash.ts';
import { objectOf } from '../../syntax/parts.ts';
import type { Node } from '../../syntax/tree.ts';
import { isEquality } from '../assertions/assertion.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { bypassableGuards, countBypasses, isReachable } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { Pairing } from './pairing.ts';
import { wordSimilarity } from './similarity.ts';
import { compareStrength, isAboutTestedValue } from './strength.ts';

type Assertions = Pairing<RecordedAssertion>;

/** What each sign of being one assertion adds to a score. Shared words add from 0 to `words`. */
const POINTS = {
  subject: 12,
  text: 9,
  expectation: 5,
  /** An equality with a new value is paired with the old equality, and not with a weaker assertion that it implies. */
  equalityOfSameSubject: 4,
  words: 4,
  implied: 4,
  asEffective: 2,
  relation: 1,
  row: 1,
};

/** `now` is a field of `old`, or another item of the same list. */
function hasShifted(old: Node, now: Node): boolean {
  return (
    objectOf(now).hash === old.hash ||
    (old.kind === 'index' && now.kind === 'index' && old.object.hash === now.object.hash)
  );
}

function scoreOf(old: RecordedAssertion, now: RecordedAssertion): number {
  const change = compareStrength(old, now);
  const runsAsSurely = !(now.ineffective && !old.ineffective) && countBypasses(now) <= bypassableGuards(old).length;
  const hasRelation = old.relation === now.relation;
  // A weak assertion about something else is the last resort, however many words the two share.
  if (change === 'looser' && !hasRelation && !isAboutTestedValue(old, now)) return wordSimilarity(old, now);
  const expectation = hasRelation && old.expected.length > 0 && hashAll(old.expected) === hashAll(now.expected);
  const signs = {
    subject: old.subject.hash === now.subject.hash || (expectation && hasShifted(old.subject, now.subject)),
    text: hasRelation && old.statement.hash === now.statement.hash,
    expectation,
    equalityOfSameSubject:
      hasRelation && old.subject.hash === now.subject.hash && isEquality(old) && !old.negated && !now.negated,
    words: wordSimilarity(old, now),
    implied: change === 'same' || change === 'stricter',
    asEffective: change !== 'looser' && runsAsSurely,
    relation: hasRelation,
    row: old.row !== undefined && old.row.hash === now.row?.hash,
  };
  return Object.entries(POINTS).reduce((sum, [sign, points]) => sum + points * +signs[sign as keyof typeof POINTS], 0);
}

/** Pairs the assertions that still say the same, and first those that do so in the same place. */
export function pairUnchanged(old: TestTrace, now: TestTrace): Assertions {
  return new Pairing(old.assertions.filter(isReachable), now.assertions.filter(isReachable))
    .by((one) => `${one.key} ${one.history?.hash} ${hashAll(bypassableGuards(one))} ${one.ineffective}`)
    .by(({ key, statement, row }) => `${key} ${statement.hash} ${row?.hash}`)
    .by(({ key }) => key);
}

/** An assertion that gives way to any other has changed, and only one that is left over is lost. */
export function pairChanged(pairing: Assertions): void {
  pairing.byScore(
    ({ subject, statement, expected }) => [subject.hash, statement.hash, hashAll(expected), 0],
    scoreOf,
    0,
  );
}
