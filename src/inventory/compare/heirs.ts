// One new assertion can do the work of several old ones, or say in another way what an old one said.

import { BOOLEAN, isEquality, isTautology, strengthOf, viewOf } from '../assertions/claim.ts';
import { type Check, guardsOf, loopholes } from '../behaviour/check.ts';
import { THROWN } from '../behaviour/run.ts';
import { STRENGTH } from '../frameworks/framework.ts';
import { contains, kid, NOTHING, type Node, outcome } from '../syntax/node.ts';
import { isContainer, isNullish } from '../syntax/values.ts';
import { covers } from './coverage.ts';
import { likeness, shared, wordsIn, wordsOfClaim } from './features.ts';
import { shift } from './strength.ts';

const expectsThrow = ({ relation, negated }: Check): boolean => relation === 'throws' && !negated;
/** It looks at a flag that a `catch` sets. */
const notesThrow = ({ subject }: Check): boolean => subject.kind === 'maybe' && contains(subject, THROWN);

export function absorbs(now: Check, old: Check): boolean {
  if (now.flaw || isTautology(now)) return false;
  const [was, is] = [wordsOfClaim(old), wordsOfClaim(now)];
  if (now.relation === 'helper') return old.relation !== 'helper' && shared(is, was) > 0;
  if (now.repeated && !old.repeated && old.relation === now.relation)
    return loopholes(now) <= loopholes(old) && (old.row !== undefined || likeness(is, was) > 0.3);
  if (expectsThrow(old)) return notesThrow(now);
  if (expectsThrow(now)) {
    const repeatsMessage = now.expected.some((demand) => covers([demand], old.expected));
    const repeatsValue = shared(wordsIn(now.expected), wordsIn(old.expected)) > 0;
    // A count of assertions is there to show that a `catch` was reached.
    return old.relation === 'plan' || notesThrow(old) || repeatsMessage || repeatsValue;
  }
  if (now.subject.hash === old.subject.hash && shift(old, now) === 'stricter') return true;
  // The arms of a condition have become one assertion.
  if (guardsOf(now).length < guardsOf(old).length && shift(old, now) !== 'looser' && likeness(is, was) > 0.5)
    return true;
  const hasMap = now.expected.some(({ kind }) => kind === 'map');
  if (!hasMap && (!isEquality(now) || now.negated)) return false;
  if (now.subject.hash === old.subject.hash) return hasMap || strengthOf(now) > strengthOf(old);
  if (old.relation === 'contains' && !old.negated && covers(old.expected, now.expected)) return likeness(is, was) > 0.3;
  if (isContainer(now.subject)) return contains(now.subject, old.subject);
  const spellsParts = ({ kids, text }: Node): boolean => kids.length > 0 || text.includes(`"${old.subject.text}":`);
  return contains(old.subject, now.subject) && now.expected.some(spellsParts);
}

/** `now` could not pass unless the value that `old` only asked for were there. */
export function presupposes(now: Check, old: Check): boolean {
  const asksForValue = old.relation === 'exists' || (old.relation === 'truthy' && !old.negated && old.word !== BOOLEAN);
  if (!asksForValue || now.flaw || now.negated || loopholes(now) > 0) return false;
  const readsFrom = (value: Node): boolean =>
    /^(member|index|call|size)$/.test(value.kind) &&
    ((value.kind !== 'call' && kid(value, 0).hash === old.subject.hash) || readsFrom(kid(value, 0)));
  return strengthOf(now) > STRENGTH.truthy && !now.expected.some(isNullish) && readsFrom(now.subject);
}

/** What `old` demanded of an error, `now` asks of the error that `thrower` hands on. */
export function examines(now: Check, thrower: Check, old: Check): boolean {
  if (!expectsThrow(old) || !expectsThrow(thrower) || now.flaw || !contains(now.subject, outcome(thrower.subject)))
    return false;
  const types = old.expected.filter(({ kind, text }) => /^(name|member)$/.test(kind) && /^[A-Z]/.test(text));
  const keepsType = types.every((type) => [thrower, now].some(({ expected }) => covers([type], expected)));
  return keepsType && !now.negated && (strengthOf(now) >= STRENGTH.partial || now.relation === 'type');
}

/** The whole value that `now` expects has the part that `old` expected. */
export function spellsOut(now: Check, old: Check): boolean {
  return (
    shift(old, now) === 'stricter' || old.expected.every((part) => now.expected.some((whole) => contains(whole, part)))
  );
}

const isPartOf = (whole: Node, { subject }: Check): boolean =>
  /^(member|index)$/.test(subject.kind) && kid(subject, 0).hash === whole.hash;

/** Whether a whole value that `old` expected is now checked part by part: in every part, or only in some. */
export function takenApart(old: Check, now: Check, all: readonly Check[]): 'whole' | 'some' | undefined {
  const [value = NOTHING] = old.expected;
  if (!isEquality(old) || !isContainer(value)) return undefined;
  const parts = all.filter((check) => isPartOf(old.subject, check) && !check.flaw);
  if (parts.length < value.kids.length) return isPartOf(old.subject, now) ? 'some' : undefined;
  const isWhole = parts.length > 0 && parts.every(isEquality) && viewOf(now.subject).core.hash === old.subject.hash;
  return isWhole ? 'whole' : undefined;
}
