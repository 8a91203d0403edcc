// One new assertion can do the work of several old ones, or say in another way what an old one said.

import { outcome } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { innerValueOf, isKind } from '../../syntax/parts.ts';
import { contains } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer, isNullish } from '../../syntax/values.ts';
import type { Assertion } from '../assertions/assertion.ts';
import { BOOLEAN, isEquality, isTautology, strengthOf } from '../assertions/assertion.ts';
import { STRENGTH } from '../assertions/relations.ts';
import { viewOf } from '../assertions/views.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { bypassableGuards, countBypasses } from '../interpreter/recorded-assertion.ts';
import { THROWN } from '../interpreter/test-trace.ts';
import { covers } from './expected-values.ts';
import { countShared, similarity, wordsIn, wordsOfAssertion } from './similarity.ts';
import { compareStrength } from './strength.ts';

const expectsThrow = ({ relation, negated }: Assertion): boolean => relation === 'throws' && !negated;

/** It looks at a flag that a `catch` sets. */
function checksCaughtFlag({ subject }: Assertion): boolean {
  return subject.kind === 'maybe' && contains(subject, THROWN);
}

function wordSimilarity(now: Assertion, old: Assertion): number {
  return similarity(wordsOfAssertion(now), wordsOfAssertion(old));
}

/** A matcher for errors has taken the place of a `try` with assertions in its `catch`. */
function isImpliedByThrow(now: Assertion, old: Assertion): boolean {
  // A count of assertions is there to show that a `catch` was reached.
  if (old.relation === 'plan' || checksCaughtFlag(old)) return true;
  const repeatsMessage = now.expected.some((demand) => covers([demand], old.expected));
  return repeatsMessage || countShared(wordsIn(now.expected), wordsIn(old.expected)) > 0;
}

/** `now` compares a whole value, of which `old` checked a part. */
function isImpliedByWholeValue(now: Assertion, old: Assertion): boolean {
  const expectsMap = now.expected.some(({ kind }) => kind === 'map');
  if (!expectsMap && (!isEquality(now) || now.negated)) return false;
  if (now.subject.hash === old.subject.hash) return expectsMap || strengthOf(now) > strengthOf(old);
  const expectsOldItem = old.relation === 'contains' && !old.negated && covers(old.expected, now.expected);
  if (expectsOldItem) return wordSimilarity(now, old) > 0.3;
  if (isContainer(now.subject)) return contains(now.subject, old.subject);
  // A literal with parts, or an inline snapshot that has the old property as a key.
  const hasParts = ({ children, text }: Node): boolean =>
    children.length > 0 || text.includes(`"${old.subject.text}":`);
  return contains(old.subject, now.subject) && now.expected.some(hasParts);
}

/** Whether `now` makes up for the loss of `old`. */
export function implies(now: RecordedAssertion, old: RecordedAssertion): boolean {
  if (now.ineffective || isTautology(now)) return false;
  if (now.relation === 'helper') {
    return old.relation !== 'helper' && countShared(wordsOfAssertion(now), wordsOfAssertion(old)) > 0;
  }
  const hasMovedIntoLoop = now.inUnknownLoop && !old.inUnknownLoop && old.relation === now.relation;
  if (hasMovedIntoLoop) {
    return countBypasses(now) <= countBypasses(old) && (old.row !== undefined || wordSimilarity(now, old) > 0.3);
  }
  if (expectsThrow(old)) return checksCaughtFlag(now);
  if (expectsThrow(now)) return isImpliedByThrow(now, old);
  if (now.subject.hash === old.subject.hash && compareStrength(old, now) === 'stricter') return true;
  // The branches of a condition may have become one assertion.
  const hasFewerConditions = bypassableGuards(now).length < bypassableGuards(old).length;
  if (hasFewerConditions && compareStrength(old, now) !== 'looser' && wordSimilarity(now, old) > 0.5) return true;
  return isImpliedByWholeValue(now, old);
}

/** Whether `value` reads a property, an item or the size of `source`. */
function readsFrom(value: Node, source: Node): boolean {
  if (!isKind(value, 'member', 'index', 'call', 'size')) return false;
  const inner = innerValueOf(value);
  return (value.kind !== 'call' && inner.hash === source.hash) || readsFrom(inner, source);
}

/** `old` only asked for a value to be there, and `now` could not pass without it. */
export function needsValueOf(now: RecordedAssertion, old: RecordedAssertion): boolean {
  const asksForTruthy = old.relation === 'truthy' && !old.negated && old.qualifier !== BOOLEAN;
  if (old.relation !== 'exists' && !asksForTruthy) return false;
  if (now.ineffective || now.negated || countBypasses(now) > 0) return false;
  return strengthOf(now) > STRENGTH.truthy && !now.expected.some(isNullish) && readsFrom(now.subject, old.subject);
}

function isTypeName(value: Node): boolean {
  return isKind(value, 'name', 'member') && /^[A-Z]/.test(value.text);
}

/** What `old` demanded of an error, `now` asks of the error that `thrower` hands on. */
export function checksSameError(now: RecordedAssertion, thrower: Assertion, old: Assertion): boolean {
  if (!expectsThrow(old) || !expectsThrow(thrower) || now.ineffective || now.negated) return false;
  if (!contains(now.subject, outcome(thrower.subject))) return false;
  const isStillDemanded = (type: Node): boolean => covers([type], thrower.expected) || covers([type], now.expected);
  const keepsTypes = old.expected.filter(isTypeName).every(isStillDemanded);
  return keepsTypes && (strengthOf(now) >= STRENGTH.partial || now.relation === 'type');
}

/** The whole value that `now` expects has the part that `old` expected. */
export function includesExpectedParts(now: Assertion, old: Assertion): boolean {
  if (compareStrength(old, now) === 'stricter') return true;
  return old.expected.every((part) => now.expected.some((whole) => contains(whole, part)));
}

function isAboutPartOf(whole: Node, { subject }: Assertion): boolean {
  return isKind(subject, 'member', 'index') && subject.object.hash === whole.hash;
}

/** Whether a whole value that `old` expected is now checked part by part: in every part, or only in some. */
export function checkedInParts(
  old: Assertion,
  now: Assertion,
  all: readonly RecordedAssertion[],
): 'whole' | 'some' | undefined {
  const [value = NOTHING] = old.expected;
  if (!isEquality(old) || !isContainer(value)) return undefined;
  const parts = all.filter((assertion) => isAboutPartOf(old.subject, assertion) && !assertion.ineffective);
  if (parts.length < value.children.length) return isAboutPartOf(old.subject, now) ? 'some' : undefined;
  const isWhole = parts.length > 0 && parts.every(isEquality) && viewOf(now.subject).value.hash === old.subject.hash;
  return isWhole ? 'whole' : undefined;
}
