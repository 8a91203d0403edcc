// The one form of every assertion: a relation between a subject and what is expected of it.

import { leaf } from '../../syntax/build.ts';
import { hashAll, hashText, mix } from '../../syntax/hash.ts';
import type { Node } from '../../syntax/tree.ts';
import { isScalar, truthOf } from '../../syntax/values.ts';
import type { Relation } from './relations.ts';
import { STRENGTH } from './relations.ts';
import { viewOf } from './views.ts';

export interface Assertion {
  readonly relation: Relation;
  readonly subject: Node;
  readonly expected: readonly Node[];
  readonly negated: boolean;
  /** Tells assertions apart where the relation does not say it all. Mostly it is the matcher's own name. */
  readonly qualifier?: string;
  /** For `a || b`: the assertions of which each is enough. */
  readonly alternatives?: readonly Assertion[];
}

/** The expected value of whatever must have no items. */
export const EMPTY = leaf('empty', 'empty');
/** The qualifier of a bound from above. */
export const UPPER = 'upper';
/** The qualifier of a `throws` that any part of the test may satisfy. */
export const ANYWHERE = 'anywhere';
/** The qualifier of a `throws` whose error goes to a function that examines it. */
export const EXAMINED = 'examined';
/** The qualifier of a `truthy` whose subject can only be true or false. */
export const BOOLEAN = 'boolean';
/** The qualifier of an assertion that only passes an error on to the runner. */
export const FORWARDED = 'forwarded';

/** Whether these can fail cannot be told from their subject and what they expect. */
const OPAQUE_RELATIONS: ReadonlySet<Relation> = new Set([
  ...(['throws', 'fail', 'plan', 'helper', 'step'] as const),
  ...(['exact', 'partial', 'vague', 'either'] as const),
]);
const LARGEST_NUMBER = /^(Infinity|inf|MAX(_VALUE|_SAFE_INTEGER)?|Max(Int|Float)\d*)$/;

export function makeAssertion(
  relation: Relation,
  subject: Node,
  expected: readonly Node[] = [],
  negated = false,
  qualifier?: string,
): Assertion {
  return { relation, subject, expected, negated, qualifier };
}

export function isEquality({ relation }: Assertion): boolean {
  return relation === 'same' || relation === 'equal' || relation === 'loose';
}

export function isBound({ relation }: Assertion): boolean {
  return relation === 'above' || relation === 'atLeast';
}

/** It is about the calls that a mock received, or their number. */
export function isAboutMock({ subject }: Assertion): boolean {
  const calls = subject.kind === 'size' ? subject.value : subject;
  return calls.kind === 'member' && calls.property === 'calls';
}

export function isInfinite({ text }: Node): boolean {
  return LARGEST_NUMBER.test(text);
}

/** Equal for assertions that say the same, whichever way round an equality is written. */
export function keyOf(assertion: Assertion): number {
  const sides = [assertion.subject, ...assertion.expected];
  if (isEquality(assertion)) sides.sort((a, b) => a.hash - b.hash);
  return mix(hashText(`${assertion.relation} ${assertion.negated} ${assertion.qualifier}`), hashAll(sides));
}

/** It holds whatever the code under test does. */
export function isTautology(assertion: Assertion): boolean {
  const { relation, negated, subject, expected, qualifier } = assertion;
  const [first] = expected;
  if (relation === 'truthy') return truthOf(subject) === !negated || (subject.kind === 'action' && !negated);
  if (OPAQUE_RELATIONS.has(relation)) return false;
  const isAtLeastZero = relation === 'atLeast' && qualifier !== UPPER && first?.text === '0';
  if (isAtLeastZero && subject.kind === 'size') return true;
  const comparesWithItself = !negated && first?.hash === subject.hash;
  if (isEquality(assertion) && !negated) return comparesWithItself;
  return comparesWithItself || (isScalar(subject) && expected.every(isScalar));
}

export function strengthOf({ relation, negated, subject, expected }: Assertion): number {
  if (!negated || relation === 'truthy') return Math.min(STRENGTH[relation], viewOf(subject).maxStrength);
  // To rule out one value says little. To rule out a whole kind of values says a little more.
  const rulesOutMany = relation === 'contains' || relation === 'matches' || expected[0] === EMPTY;
  return rulesOutMany ? STRENGTH.truthy : STRENGTH.exists;
}
