// Whether an assertion follows from another one about the same subject.

import { NOTHING } from '../../syntax/create.ts';
import { contains, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isNullish, truthOf } from '../../syntax/values.ts';
import { type Assertion, isBound, isInfinite, strengthOf, UPPER } from '../assertions/assertion.ts';
import type { Relation } from '../assertions/relations.ts';
import { toleranceOf } from '../assertions/tolerance.ts';
import { asPattern, covers, coversError, isBroader } from './expected-values.ts';

type Rule = (now: Assertion, old: Assertion) => boolean;

export const firstOf = ({ expected }: Assertion): Node => expected[0] ?? NOTHING;

/** The least value that a bound lets through, mirrored for an upper one. Not a number if it is computed. */
function floorOf({ relation, qualifier }: Assertion, limit: Node): number {
  const amount = isInfinite(limit) ? Infinity : Number.NaN;
  const value = (limit.kind === 'number' ? Number(limit.text) : amount) * (qualifier === UPPER ? -1 : 1);
  return relation === 'above' && Number.isFinite(value) ? value + Math.max(Math.abs(value), 1) * 1e-12 : value;
}

const always: Rule = () => true;
const hasSameValue: Rule = (now, old) => firstOf(now).hash === firstOf(old).hash;
const hasAllParts: Rule = (now, old) => covers(old.expected, now.expected);
/** To rule out a part is to rule out whatever holds it. */
const demandsAllParts: Rule = (now, old) => (old.negated ? hasAllParts(old, now) : hasAllParts(now, old));
const withPatterns = (one: Assertion): Assertion => ({ ...one, expected: one.expected.map(asPattern) });
const isWithinBound: Rule = (now, old) =>
  floorOf({ ...old, relation: 'atLeast' }, firstOf(now)) >= floorOf(old, firstOf(old));
const hasTighterBound: Rule = (now, old) =>
  hasSameValue(now, old) ? now.relation === 'above' : floorOf(now, firstOf(now)) >= floorOf(old, firstOf(old));

/** By the old relation: when it follows from one of the same kind (`alike`), and when from a `stronger` one. */
const FOLLOWS: Partial<Record<Relation, { readonly alike?: Rule; readonly stronger?: Rule }>> = {
  equal: { stronger: hasSameValue },
  same: { stronger: hasSameValue },
  loose: { stronger: hasSameValue },
  near: { alike: (now, old) => toleranceOf(now) < toleranceOf(old), stronger: hasSameValue },
  snapshot: { stronger: always },
  starts: { alike: demandsAllParts },
  ends: { alike: demandsAllParts },
  contains: { alike: demandsAllParts },
  matches: { alike: (now, old) => demandsAllParts(withPatterns(now), withPatterns(old)) },
  partial: { alike: demandsAllParts },
  above: { alike: hasTighterBound, stronger: isWithinBound },
  atLeast: { alike: hasTighterBound, stronger: isWithinBound },
  plan: { alike: (now, old) => old.expected.length === 0 || Number(firstOf(now).text) > Number(firstOf(old).text) },
  throws: {
    alike: (now, old) =>
      old.negated ? coversError(now.expected, old.expected) : coversError(old.expected, now.expected),
  },
  type: { alike: (now, old) => isBroader(firstOf(old), firstOf(now)), stronger: always },
  truthy: { stronger: (now, old) => truthOf(firstOf(now)) !== old.negated },
  either: {
    alike: (now, old) => now.expected.length <= old.expected.length && hasAllParts(old, now),
    stronger: (now, old) => old.expected.some((one) => contains(one, firstOf(now))),
  },
  exists: { stronger: (now) => !isNullish(firstOf(now)) },
  vague: { stronger: (now, old) => old.qualifier !== 'is_ok' || lastName(firstOf(now)) !== 'Err' },
};

/** The two say the same kind of thing, and differ only in what they expect. */
function isAlike(now: Assertion, old: Assertion): boolean {
  if (isBound(now) && isBound(old)) return now.qualifier === old.qualifier;
  return now.relation === old.relation && now.negated === old.negated;
}

/** Whether `old` holds whenever `now` does, if the two have one subject. */
export function implies(now: Assertion, old: Assertion): boolean {
  const { alike, stronger = hasAllParts } = FOLLOWS[old.relation] ?? {};
  if (isAlike(now, old)) return alike?.(now, old) ?? false;
  if (strengthOf(now) <= strengthOf(old)) return false;
  const rulesOutValue = old.negated && old.relation !== 'truthy' && old.relation !== 'exists';
  return rulesOutValue ? !now.negated && !hasSameValue(now, old) : stronger(now, old);
}
