// Whether one assertion says less than another, more, or something else.

import { NOTHING } from '../../syntax/create.ts';
import { innerValueOf } from '../../syntax/parts.ts';
import { contains, dottedName, lastName, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer, isLiteral, isNullish, isScalar, truthOf } from '../../syntax/values.ts';
import {
  ANYWHERE,
  type Assertion,
  BOOLEAN,
  EMPTY,
  isBound,
  isEquality,
  isInfinite,
  isTautology,
  keyOf,
  strengthOf,
  UPPER,
} from '../assertions/assertion.ts';
import { STRENGTH } from '../assertions/relations.ts';
import { toleranceOf } from '../assertions/tolerance.ts';
import { viewOf } from '../assertions/views.ts';
import { HOLDS_FOR_ALL, HOLDS_FOR_SOME, PLAIN_FUNCTIONS } from '../known-names.ts';
import { covers, coversError, isBroader, wildcardsIn, withoutNewKeys } from './expected-values.ts';

export type StrengthChange = 'same' | 'stricter' | 'looser' | 'other';

/** The kinds of node that take their value from their first child. */
const ACCESSES = new Set(['call', 'new', 'member', 'index', 'await', 'outcome']);

const byGain = (gain: number): StrengthChange => (gain > 0 ? 'stricter' : gain < 0 ? 'looser' : 'other');
const firstOf = ({ expected }: Assertion): Node => expected[0] ?? NOTHING;
const coreOf = ({ subject }: Assertion): Node => viewOf(subject).value;

/** The least value that a bound lets through, mirrored for an upper one. Not a number if it is computed. */
function floorOf({ relation, qualifier }: Assertion, limit: Node): number {
  const amount = isInfinite(limit) ? Infinity : Number.NaN;
  const value = (limit.kind === 'number' ? Number(limit.text) : amount) * (qualifier === UPPER ? -1 : 1);
  return relation === 'above' && Number.isFinite(value) ? value + Math.max(Math.abs(value), 1) * 1e-12 : value;
}

function ofBounds(old: Assertion, now: Assertion): StrengthChange {
  if (firstOf(old).hash === firstOf(now).hash) return now.relation === 'above' ? 'stricter' : 'looser';
  return byGain(floorOf(now, firstOf(now)) - floorOf(old, firstOf(old)));
}

function ofTolerances(old: Assertion, now: Assertion): StrengthChange {
  const gain = toleranceOf(old) - toleranceOf(now);
  return gain > 0 && firstOf(old).hash !== firstOf(now).hash ? 'other' : byGain(gain);
}

/** For relations whose expected values each add a demand. */
function ofDemands(old: Assertion, now: Assertion): StrengthChange {
  const isError = old.relation === 'throws';
  const within = isError ? coversError : covers;
  const [less, more] = [within(now.expected, old.expected), within(old.expected, now.expected)];
  if (less !== more) return less !== old.negated ? 'looser' : 'stricter';
  if (less) return isError || old.qualifier === now.qualifier ? 'same' : 'other';
  return isError && now.expected.length < old.expected.length ? 'looser' : 'other';
}

/** Two assertions of one relation, as if they had one subject. */
function ofExpected(old: Assertion, now: Assertion): StrengthChange {
  const [was, is] = [old.expected, now.expected];
  if (wildcardsIn(withoutNewKeys(is, was)) > wildcardsIn(was)) return 'looser';
  switch (old.relation) {
    case 'near':
      return ofTolerances(old, now);
    case 'plan':
      if (was.length !== is.length) return byGain(is.length - was.length);
      return Number(firstOf(now).text) > Number(firstOf(old).text) ? 'stricter' : 'other';
    case 'either':
      if (is.length > was.length) return 'looser';
      return covers(is, was) ? 'stricter' : 'other';
    case 'type':
      return isBroader(firstOf(now), firstOf(old)) ? 'looser' : 'other';
    case 'throws':
    case 'contains':
    case 'matches':
    case 'starts':
    case 'ends':
    case 'partial':
      return ofDemands(old, now);
    default:
      return 'other';
  }
}

/** Whether a stronger assertion about the same subject leaves the weaker one standing. */
function keepsWeakerAssertion(now: Assertion, old: Assertion): boolean {
  const value = firstOf(now);
  if (old.relation === 'truthy') return truthOf(value) !== old.negated;
  if (old.relation === 'exists') return !isNullish(value);
  if (old.negated) return !now.negated && value.hash !== firstOf(old).hash;
  if (isBound(old)) return floorOf({ ...old, relation: 'atLeast' }, value) >= floorOf(old, firstOf(old));
  if (old.relation === 'vague') return old.qualifier !== 'is_ok' || lastName(value) !== 'Err';
  if (old.relation === 'type' || old.relation === 'snapshot') return true;
  if (old.relation === 'either') return old.expected.some((one) => contains(one, value));
  if (isEquality(old) || old.relation === 'near') return value.hash === firstOf(old).hash;
  return covers(old.expected, now.expected);
}

/** The same, where the old assertion saw less of the subject, such as its size. */
function keepsWeakerView(now: Assertion, old: Assertion): boolean {
  const value = firstOf(now);
  if (old.subject.kind !== 'size' || !isEquality(old) || !isContainer(value))
    return old.subject.kind !== 'size' || !isEquality(old);
  return firstOf(old).text === String(value.children.length);
}

/** One says that the subject is, has or does something, and the other that it does not. */
function isOpposite(old: Assertion, now: Assertion): boolean {
  if (isEquality(old) && now.relation === 'exists') return !old.negated && isNullish(firstOf(old));
  const hasTwoSides = !isEquality(old) || firstOf(old) === EMPTY;
  return old.relation === now.relation && old.negated !== now.negated && hasTwoSides && old.relation !== 'throws';
}

/** The two come from the same calls, whatever their arguments: `cart(1).total` and `cart(2).total`. */
function differsOnlyInArguments(old: Node, now: Node): boolean {
  if (old.hash === now.hash) return true;
  if (old.kind !== now.kind || old.text !== now.text || !ACCESSES.has(old.kind)) return false;
  if (old.kind === 'index' && now.kind === 'index' && old.key.hash !== now.key.hash) return false;
  return differsOnlyInArguments(innerValueOf(old), innerValueOf(now));
}

/**
 * Whether `value` is what the old assertion tested, perhaps from other arguments. A mere check for a true value says so
 * little that a check on other arguments is a new assertion, and no looser form of it.
 */
function isTestedValue(old: Assertion, value: Node): boolean {
  if (strengthOf(old) <= STRENGTH.truthy) return coreOf(old).hash === value.hash;
  return differsOnlyInArguments(coreOf(old), value);
}

/** A weaker assertion about another subject is looser if that subject is made from the old one, or it says next to nothing. */
function isWeakerStandIn(old: Assertion, now: Assertion): boolean {
  const isPredicate = now.relation === 'truthy' && now.subject.kind === 'call';
  // A predicate that cannot be read may say as much as the comparison that it replaces.
  if (isPredicate && old.expected.some((value) => contains(now.subject, value))) return false;
  if (someNode(now.subject, (part) => isTestedValue(old, part))) return true;
  const saysLittle = !isPredicate && now.relation !== 'contains' && strengthOf(now) <= STRENGTH.truthy;
  return saysLittle && strengthOf(old) >= STRENGTH.partial;
}

/** The two differ in kind, so that neither asks less than the other. */
function isRestated(old: Assertion, now: Assertion): boolean {
  const value = firstOf(now);
  // Identity is no stricter than equality to a plain value.
  if (old.relation === 'same' && now.relation === 'equal' && !now.negated && isScalar(value))
    return viewOf(now.subject).maxStrength >= viewOf(old.subject).maxStrength;
  if (now.qualifier === BOOLEAN && old.subject.hash === now.subject.hash) return isEquality(old);
  if (now.relation === 'throws' && !now.negated) return isEquality(old) && now.expected.length > 0;
  const wasAbsent = isEquality(old) && !old.negated && isNullish(firstOf(old));
  if (wasAbsent && now.relation === 'contains' && !now.negated) return true;
  const wasEmpty = isEquality(old) && isContainer(firstOf(old)) && firstOf(old).children.length === 0;
  return wasEmpty && !old.negated && now.relation === 'truthy' && now.negated;
}

/** A helper whose name says that it compares has given way to a weak assertion about one of its two sides. */
function isComparisonDropped({ subject, expected }: Assertion, now: Assertion): boolean {
  const used = expected.filter((side) => contains(now.subject, side));
  return /eq/i.test(lastName(subject)) && strengthOf(now) <= STRENGTH.truthy && used.length === 1;
}

/** Another action may well fail with another message. */
function hasOwnMessage(old: Assertion, now: Assertion): boolean {
  const wordCount = ({ expected }: Assertion): number => expected.flatMap(({ text }) => text.split(' ')).length;
  return wordCount(now) > now.expected.length && wordCount(now) >= wordCount(old);
}

/** `all(…)` has become `any(…)`. */
function isQuantifiedAway({ subject: was }: Assertion, { subject: is, negated }: Assertion): boolean {
  const [every, some] = negated ? [is, was] : [was, is];
  return HOLDS_FOR_ALL.has(lastName(every)) && HOLDS_FOR_SOME.has(lastName(some));
}

/** The code under test has dropped out of the subject, which now only works on values that the test spells out. */
function isDetached(old: Assertion, now: Assertion): boolean {
  const { subject } = now;
  if (subject.kind !== 'call' || !PLAIN_FUNCTIONS.has(dottedName(subject))) return false;
  return lastName(old.subject) !== lastName(subject) && subject.args.every(isLiteral);
}

export function compareStrength(old: Assertion, now: Assertion): StrengthChange {
  if (keyOf(old) === keyOf(now)) return 'same';
  if (isTautology(old)) return 'stricter';
  if (isTautology(now) || isQuantifiedAway(old, now) || isDetached(old, now)) return 'looser';
  const isPinpointed =
    old.qualifier === ANYWHERE && now.qualifier !== ANYWHERE && now.relation === 'throws' && !now.negated;
  if (isPinpointed && coversError(old.expected, now.expected)) return 'stricter';
  const same = old.subject.hash === now.subject.hash;
  if (old.relation === 'helper' && isComparisonDropped(old, now)) return 'looser';
  if (old.relation === 'helper' || now.relation === 'helper')
    return same && wildcardsIn(now.expected) > wildcardsIn(old.expected) ? 'looser' : 'other';
  if (same && isBound(old) && isBound(now) && old.qualifier === now.qualifier) return ofBounds(old, now);
  if ((same && isOpposite(old, now)) || isRestated(old, now)) return 'other';

  const gain = strengthOf(now) - strengthOf(old);
  const sameCore = coreOf(old).hash === coreOf(now).hash;
  if (gain < 0 && isTestedValue(old, coreOf(now))) return 'looser';
  if (old.relation === now.relation && old.negated === now.negated && (gain === 0 || !sameCore)) {
    const result = ofExpected(old, now);
    const holdsForAnySubject =
      (old.relation === 'throws' && !hasOwnMessage(old, now)) ||
      old.relation === 'near' ||
      wildcardsIn(now.expected) > 0;
    return same || (result === 'looser' && holdsForAnySubject) ? result : 'other';
  }
  if (gain > 0)
    return (same ? keepsWeakerAssertion(now, old) : sameCore && keepsWeakerView(now, old)) ? 'stricter' : 'other';
  return gain < 0 && isWeakerStandIn(old, now) ? 'looser' : 'other';
}
