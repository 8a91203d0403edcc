// Whether one assertion says less than another, more, or something else.

import { hashAll } from '../../syntax/hash.ts';
import { innerValueOf, isKind } from '../../syntax/parts.ts';
import { contains, dottedName, lastName, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer, isLiteral, isNullish, isScalar } from '../../syntax/values.ts';
import {
  ANYWHERE,
  type Assertion,
  BOOLEAN,
  EMPTY,
  isBound,
  isEquality,
  isTautology,
  keyOf,
  strengthOf,
} from '../assertions/assertion.ts';
import { STRENGTH } from '../assertions/relations.ts';
import { viewOf } from '../assertions/views.ts';
import { HOLDS_FOR_ALL, HOLDS_FOR_SOME, PLAIN_FUNCTIONS } from '../known-names.ts';
import { covers, coversError, hasNewKeys, wildcardsIn, withoutNewItems } from './expected-values.ts';
import { firstOf, implies } from './implies.ts';

export type StrengthChange = 'same' | 'stricter' | 'looser' | 'other';

/** The kinds of node that take their value from their first child. */
const ACCESSES = new Set(['call', 'new', 'member', 'index', 'await', 'outcome']);

const coreOf = ({ subject }: Assertion): Node => viewOf(subject).value;

/** Two assertions of one kind, as if they had one subject. */
function ofExpected(old: Assertion, now: Assertion): StrengthChange {
  const [was, is] = [old.expected, now.expected];
  if (wildcardsIn(withoutNewItems(is, was)) > wildcardsIn(was)) return 'looser';
  const [isStricter, isLooser] = [implies(now, old), implies(old, now)];
  const isError = old.relation === 'throws';
  if (isStricter && isLooser) return isError || old.qualifier === now.qualifier ? 'same' : 'other';
  if (isStricter) return old.relation === 'near' && firstOf(old).hash !== firstOf(now).hash ? 'other' : 'stricter';
  const letsMoreThrough = isError ? is.length < was.length : old.relation === 'either' && is.length > was.length;
  return isLooser || letsMoreThrough ? 'looser' : 'other';
}

/** Whether a stronger assertion leaves one standing that saw less of the subject, such as its size. */
function keepsWeakerView(now: Assertion, old: Assertion): boolean {
  const value = firstOf(now);
  if (old.subject.kind !== 'size' || !isEquality(old) || !isContainer(value))
    return old.subject.kind !== 'size' || !isEquality(old);
  return firstOf(old).text === String(value.children.length);
}

/** Null, or a list or a map without items. Such a value has no detail that a weaker assertion could lose. */
function isBlank(value: Node): boolean {
  return value === EMPTY || isNullish(value) || (isKind(value, 'list', 'map') && value.children.length === 0);
}

const wantsNothing = (one: Assertion): boolean => isEquality(one) && !one.negated && isBlank(firstOf(one));

/** Whether `now` fails for the blank value that `old` wanted. An empty list is not null, so "exists" only says less of it. */
function deniesBlank(old: Assertion, now: Assertion): boolean {
  const { relation, negated, subject } = now;
  const readsItem = (part: Node): boolean => part.kind === 'index' && differsOnlyInArguments(old.subject, part.object);
  if (someNode(subject, readsItem)) return !negated && !wantsNothing(now);
  if (!differsOnlyInArguments(coreOf(old), coreOf(now))) return false;
  if (relation === 'exists') return isNullish(firstOf(old));
  if (isEquality(now)) return negated ? isBlank(firstOf(now)) && !isNullish(firstOf(old)) : subject.kind === 'size';
  return relation === 'contains' && !negated;
}

/** One says that the subject is, has or does something, and the other that it does not. */
function isOpposite(old: Assertion, now: Assertion): boolean {
  if (wantsNothing(old)) return deniesBlank(old, now);
  if (old.relation !== now.relation || old.negated === now.negated || old.relation === 'throws') return false;
  const isSameValue = differsOnlyInArguments(coreOf(old), coreOf(now));
  const isSameDemand = old.expected.length > 0 && hashAll(old.expected) === hashAll(now.expected);
  // "Is not 3" in place of "is 3" only says less. Zero is different, as it often stands for success.
  if (isEquality(old)) return isSameValue && isSameDemand && (firstOf(old) === EMPTY || firstOf(old).text === '0');
  return isSameDemand || old.subject.hash === now.subject.hash;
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

/** The subject of `now` is made from what `old` tested. */
export function isAboutTestedValue(old: Assertion, now: Assertion): boolean {
  return someNode(now.subject, (part) => isTestedValue(old, part));
}

/** A weaker assertion about another subject is looser if that subject is made from the old one, or it says next to nothing. */
function isWeakerStandIn(old: Assertion, now: Assertion): boolean {
  const isPredicate = now.relation === 'truthy' && now.subject.kind === 'call';
  // A predicate that cannot be read may say as much as the comparison that it replaces.
  if (isPredicate && old.expected.some((value) => contains(now.subject, value))) return false;
  if (isAboutTestedValue(old, now)) return true;
  // A field that can only be true or false is known exactly.
  const isFlag = now.qualifier === BOOLEAN && now.subject.kind === 'member';
  if (isFlag || (wantsNothing(old) && now.relation === 'truthy' && now.negated)) return false;
  const saysLittle = !isPredicate && now.relation !== 'contains' && strengthOf(now) <= STRENGTH.truthy;
  return saysLittle && strengthOf(old) >= STRENGTH.partial;
}

/** The two differ in kind, so that neither asks less than the other. */
function isRestated(old: Assertion, now: Assertion): boolean {
  const value = firstOf(now);
  // Identity is no stricter than equality to a plain value.
  if (old.relation === 'same' && now.relation === 'equal' && !now.negated && isScalar(value))
    return viewOf(now.subject).maxStrength >= viewOf(old.subject).maxStrength;
  // The value that the old one demanded would fail the new one.
  const keepsOldParts = (): boolean => covers([firstOf(old)], [value]);
  if (isEquality(old) && !old.negated && !now.negated && hasNewKeys(value, firstOf(old))) return keepsOldParts();
  if (now.qualifier === BOOLEAN && old.subject.hash === now.subject.hash) return isEquality(old);
  // What was a flag now has fields.
  const wasFlag = isEquality(old) && firstOf(old).kind === 'constant' && !old.negated;
  if (wasFlag && now.subject.kind === 'member' && now.subject.object.hash === old.subject.hash)
    return !now.negated && strengthOf(now) >= STRENGTH.partial;
  if (now.relation === 'throws' && !now.negated) return isEquality(old) && now.expected.length > 0;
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
  if (isTautology(old) || old.alternatives?.some((one) => keyOf(one) === keyOf(now))) return 'stricter';
  if (isTautology(now) || isQuantifiedAway(old, now) || isDetached(old, now)) return 'looser';
  const isPinpointed =
    old.qualifier === ANYWHERE && now.qualifier !== ANYWHERE && now.relation === 'throws' && !now.negated;
  if (isPinpointed && coversError(old.expected, now.expected)) return 'stricter';
  const same = old.subject.hash === now.subject.hash;
  if (old.relation === 'helper' && isComparisonDropped(old, now)) return 'looser';
  if (old.relation === 'helper' || now.relation === 'helper')
    return same && wildcardsIn(now.expected) > wildcardsIn(old.expected) ? 'looser' : 'other';
  if (same && isBound(old) && isBound(now) && old.qualifier === now.qualifier) return ofExpected(old, now);
  if (isOpposite(old, now) || isRestated(old, now)) return 'other';

  const gain = strengthOf(now) - strengthOf(old);
  const sameCore = coreOf(old).hash === coreOf(now).hash;
  if (gain < 0 && isTestedValue(old, coreOf(now))) return 'looser';
  if (old.relation === now.relation && old.negated === now.negated && (gain === 0 || !sameCore)) {
    const result = ofExpected(old, now);
    const holdsForAnySubject =
      (old.relation === 'throws' && !hasOwnMessage(old, now)) ||
      old.relation === 'near' ||
      (wildcardsIn(now.expected) > 0 && wildcardsIn(old.expected) === 0);
    return same || (result === 'looser' && holdsForAnySubject) ? result : 'other';
  }
  if (gain > 0) return (same ? implies(now, old) : sameCore && keepsWeakerView(now, old)) ? 'stricter' : 'other';
  return gain < 0 && isWeakerStandIn(old, now) ? 'looser' : 'other';
}
