// The one form of every assertion: a relation between a subject and what is expected of it.

import { leaf } from '../../syntax/build.ts';
import { hashAll, hashText, mix } from '../../syntax/hash.ts';
import { argumentsOf, kid, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isScalar, truthOf } from '../../syntax/values.ts';
import { type Relation, STRENGTH } from './framework.ts';

export interface Assertion {
  readonly relation: Relation;
  readonly subject: Node;
  readonly expected: readonly Node[];
  readonly negated: boolean;
  /** Tells claims apart where the relation does not say it all. Mostly it is the matcher's own name. */
  readonly qualifier?: string;
}

/** The expected value of whatever must have no items. */
export const EMPTY = leaf('empty', 'empty');
/** The word of a bound from above. */
export const UPPER = 'upper';
/** The word of a `throws` that any part of the test may satisfy. */
export const ANYWHERE = 'anywhere';
/** The word of a `throws` whose error goes to a function that examines it. */
export const EXAMINED = 'examined';
/** The word of a `truthy` whose subject can only be true or false. */
export const BOOLEAN = 'boolean';
/** The word of a claim that only passes an error on to the runner. */
export const FORWARDED = 'forwarded';

export function makeAssertion(
  relation: Relation,
  subject: Node,
  expected: readonly Node[] = [],
  negated = false,
  word?: string,
): Assertion {
  return { relation, subject, expected, negated, qualifier: word };
}

export const isEquality = ({ relation }: Assertion): boolean =>
  relation === 'same' || relation === 'equal' || relation === 'loose';
export const isInfinite = ({ text }: Node): boolean =>
  /^(Infinity|inf|MAX(_VALUE|_SAFE_INTEGER)?|Max(Int|Float)\d*)$/.test(text);
export const isBound = ({ relation }: Assertion): boolean => relation === 'above' || relation === 'atLeast';

/** Equal for claims that say the same, whichever way round an equality is written. */
export function keyOf(said: Assertion): number {
  const sides = [said.subject, ...said.expected];
  if (isEquality(said)) sides.sort((a, b) => a.hash - b.hash);
  return mix(hashText(`${said.relation} ${said.negated} ${said.qualifier}`), hashAll(sides));
}

/** It holds whatever the code under test does. */
export function isTautology(said: Assertion): boolean {
  const { relation, negated, subject, expected, qualifier: word } = said;
  const [first] = expected;
  if (relation === 'truthy') return truthOf(subject) === !negated || (subject.kind === 'action' && !negated);
  if (/^(throws|fail|plan|helper|step|exact|partial|vague|either)$/.test(relation)) return false;
  if (subject.kind === 'size' && relation === 'atLeast' && word !== UPPER && first?.text === '0') return true;
  if (isEquality(said) && !negated) return first?.hash === subject.hash;
  return (!negated && first?.hash === subject.hash) || (isScalar(subject) && expected.every(isScalar));
}

const LOSSY =
  /^(sorted|sort|toSorted|set|Set|round|Round|floor|ceil|trunc|toFixed|lower|to_?[lL]ower(Case|case)?|ToLower|strip|trim|TrimSpace|slice|unwrap_or\w*)$/;
const COARSE = /^(Boolean|bool)$/;

/** A value as an assertion sees it. Nothing stronger than `ceiling` can be said through this view. */
export interface View {
  readonly value: Node;
  readonly maxStrength: number;
}

/** What a function or a method is applied to. */
function inputOf(call: Node): Node {
  const callee = kid(call, 0);
  const receiver = kid(callee, 0);
  const isMethod = callee.kind === 'member' && !/^(Math|math|Object|strings)$/.test(receiver.text);
  return isMethod ? receiver : (argumentsOf(call)[0] ?? call.children[0] ?? receiver);
}

/** Looks through what loses detail: a value's size, its truth, its sorted or rounded form, or a slice of it. */
export function viewOf(subject: Node): View {
  const through = (inner: Node, ceiling: number): View => {
    const view = viewOf(inner);
    return { value: view.value, maxStrength: Math.min(view.maxStrength, ceiling) };
  };
  const first = kid(subject, 0);
  if (subject.kind === 'size') return through(first, STRENGTH.partial);
  if (subject.kind === 'not') return through(first, STRENGTH.truthy);
  if (subject.kind === 'member' && /^(mock|calls)$/.test(subject.text)) return viewOf(first);
  if (subject.kind === 'index' && kid(subject, 1).kind === 'slice') return through(first, STRENGTH.near);
  if (subject.kind === 'call') {
    const word = first.kind === 'new' ? kid(first, 0).text : lastName(subject);
    if (word === 'unwrap') return viewOf(inputOf(subject));
    if (word === 'keys') return through(inputOf(subject), STRENGTH.partial);
    if (word === 'substring') return through(inputOf(subject), STRENGTH.starts);
    if (LOSSY.test(word)) return through(inputOf(subject), STRENGTH.near);
    if (COARSE.test(word)) return through(inputOf(subject), STRENGTH.truthy);
  }
  return { value: subject, maxStrength: STRENGTH.same };
}

export function strengthOf({ relation, negated, subject, expected }: Assertion): number {
  if (!negated || relation === 'truthy') return Math.min(STRENGTH[relation], viewOf(subject).maxStrength);
  // To rule out one value says little. To rule out a whole kind of values says a little more.
  const rulesOutMany = relation === 'contains' || relation === 'matches' || expected[0] === EMPTY;
  return rulesOutMany ? STRENGTH.truthy : STRENGTH.exists;
}
