// One new assertion can do the work of several old ones, or say in another way what an old one said.

import { outcome } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { contains, kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer, isNullish } from '../../syntax/values.ts';
import { BOOLEAN, isEquality, isTautology, strengthOf, viewOf } from '../assertions/assertion.ts';
import { STRENGTH } from '../assertions/framework.ts';
import { bypassableGuards, countBypasses, type RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { THROWN } from '../interpreter/test-trace.ts';
import { covers } from './coverage.ts';
import { likeness, shared, wordsIn, wordsOfClaim } from './features.ts';
import { shift } from './strength.ts';

const expectsThrow = ({ relation, negated }: RecordedAssertion): boolean => relation === 'throws' && !negated;
/** It looks at a flag that a `catch` sets. */
const notesThrow = ({ subject }: RecordedAssertion): boolean => subject.kind === 'maybe' && contains(subject, THROWN);

export function absorbs(now: RecordedAssertion, old: RecordedAssertion): boolean {
  if (now.ineffective || isTautology(now)) return false;
  const [was, is] = [wordsOfClaim(old), wordsOfClaim(now)];
  if (now.relation === 'helper') return old.relation !== 'helper' && shared(is, was) > 0;
  if (now.inUnknownLoop && !old.inUnknownLoop && old.relation === now.relation)
    return countBypasses(now) <= countBypasses(old) && (old.row !== undefined || likeness(is, was) > 0.3);
  if (expectsThrow(old)) return notesThrow(now);
  if (expectsThrow(now)) {
    const repeatsMessage = now.expected.some((demand) => covers([demand], old.expected));
    const repeatsValue = shared(wordsIn(now.expected), wordsIn(old.expected)) > 0;
    // A count of assertions is there to show that a `catch` was reached.
    return old.relation === 'plan' || notesThrow(old) || repeatsMessage || repeatsValue;
  }
  if (now.subject.hash === old.subject.hash && shift(old, now) === 'stricter') return true;
  // The arms of a condition have become one assertion.
  if (
    bypassableGuards(now).length < bypassableGuards(old).length &&
    shift(old, now) !== 'looser' &&
    likeness(is, was) > 0.5
  )
    return true;
  const hasMap = now.expected.some(({ kind }) => kind === 'map');
  if (!hasMap && (!isEquality(now) || now.negated)) return false;
  if (now.subject.hash === old.subject.hash) return hasMap || strengthOf(now) > strengthOf(old);
  if (old.relation === 'contains' && !old.negated && covers(old.expected, now.expected)) return likeness(is, was) > 0.3;
  if (isContainer(now.subject)) return contains(now.subject, old.subject);
  const spellsParts = ({ children, text }: Node): boolean =>
    children.length > 0 || text.includes(`"${old.subject.text}":`);
  return contains(old.subject, now.subject) && now.expected.some(spellsParts);
}

/** `now` could not pass unless the value that `old` only asked for were there. */
export function presupposes(now: RecordedAssertion, old: RecordedAssertion): boolean {
  const asksForValue =
    old.relation === 'exists' || (old.relation === 'truthy' && !old.negated && old.qualifier !== BOOLEAN);
  if (!asksForValue || now.ineffective || now.negated || countBypasses(now) > 0) return false;
  const readsFrom = (value: Node): boolean =>
    /^(member|index|call|size)$/.test(value.kind) &&
    ((value.kind !== 'call' && kid(value, 0).hash === old.subject.hash) || readsFrom(kid(value, 0)));
  return strengthOf(now) > STRENGTH.truthy && !now.expected.some(isNullish) && readsFrom(now.subject);
}

/** What `old` demanded of an error, `now` asks of the error that `thrower` hands on. */
export function examines(now: RecordedAssertion, thrower: RecordedAssertion, old: RecordedAssertion): boolean {
  if (
    !expectsThrow(old) ||
    !expectsThrow(thrower) ||
    now.ineffective ||
    !contains(now.subject, outcome(thrower.subject))
  )
    return false;
  const types = old.expected.filter(({ kind, text }) => /^(name|member)$/.test(kind) && /^[A-Z]/.test(text));
  const keepsType = types.every((type) => [thrower, now].some(({ expected }) => covers([type], expected)));
  return keepsType && !now.negated && (strengthOf(now) >= STRENGTH.partial || now.relation === 'type');
}

/** The whole value that `now` expects has the part that `old` expected. */
export function spellsOut(now: RecordedAssertion, old: RecordedAssertion): boolean {
  return (
    shift(old, now) === 'stricter' || old.expected.every((part) => now.expected.some((whole) => contains(whole, part)))
  );
}

const isPartOf = (whole: Node, { subject }: RecordedAssertion): boolean =>
  /^(member|index)$/.test(subject.kind) && kid(subject, 0).hash === whole.hash;

/** Whether a whole value that `old` expected is now checked part by part: in every part, or only in some. */
export function takenApart(
  old: RecordedAssertion,
  now: RecordedAssertion,
  all: readonly RecordedAssertion[],
): 'whole' | 'some' | undefined {
  const [value = NOTHING] = old.expected;
  if (!isEquality(old) || !isContainer(value)) return undefined;
  const parts = all.filter((check) => isPartOf(old.subject, check) && !check.ineffective);
  if (parts.length < value.children.length) return isPartOf(old.subject, now) ? 'some' : undefined;
  const isWhole = parts.length > 0 && parts.every(isEquality) && viewOf(now.subject).value.hash === old.subject.hash;
  return isWhole ? 'whole' : undefined;
}
