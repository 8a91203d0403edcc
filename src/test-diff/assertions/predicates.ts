// Calls and operators that ask a question about a value, as they stand in a condition.

import { firstArgumentOf, receiverOf } from '../../syntax/parts.ts';
import { dottedName, lastName, positional } from '../../syntax/query.ts';
import type { CallNode, Node } from '../../syntax/tree.ts';
import { isLogical } from '../../syntax/values.ts';
import { GIVES_TYPE, UTILITY_MODULES } from '../known-names.ts';
import type { Matchers, Meaning } from './framework.ts';
import { meaningOf } from './framework.ts';

/** What a matcher or a condition asks about a value. */
export interface Question {
  readonly meaning: Meaning;
  readonly negated: boolean;
  readonly subject: Node;
  readonly expected: readonly Node[];
  /** The name of the matcher. */
  readonly word?: string;
  /** Set for a matcher that counts decimal places: how many it takes by default. */
  readonly decimalPlaces?: number;
}

const OPERATORS: ReadonlyMap<string, Meaning> = new Map([
  ['===', 'same'],
  ['==', 'equal'],
  ['>', 'above'],
  ['>=', 'atLeast'],
  ['<', 'below'],
  ['<=', 'atMost'],
  ['in', 'within'],
  ['instanceof', 'type'],
  ['case', 'matches'],
]);

/** They may be called on the subject, or be given it. */
const PREDICATES: Matchers = {
  equal: 'equals Equal DeepEqual isDeepStrictEqual isEqual eq',
  contains: 'contains Contains includes contains_key containsKey has',
  starts: 'startsWith startswith starts_with HasPrefix',
  ends: 'endsWith endswith ends_with HasSuffix',
  type: 'isinstance',
  near: 'isclose allclose',
  loose: 'looselyEquals',
  empty: 'isEmpty is_empty',
  '!empty': 'isNotEmpty',
  null: 'is_none',
  wraps: 'Is',
  vague: 'is_ok is_err is_some isFinite isInteger',
};

export function meaningOfOperator(operator: string): Meaning | undefined {
  return OPERATORS.get(operator);
}

function askedByCall(value: CallNode): Question | undefined {
  const { callee, args } = value;
  const word = lastName(value);
  const receiver = receiverOf(value);
  if (word === 'test' && receiver.kind === 'regex') {
    return { meaning: 'matches', negated: false, subject: firstArgumentOf(value), expected: [receiver] };
  }
  const known = meaningOf(PREDICATES, word);
  if (!known) return undefined;
  const [module = ''] = dottedName(callee).split('.');
  const isMethod = callee.kind === 'member' && positional(args).length < 2 && !UTILITY_MODULES.has(module);
  const [subject, ...expected] = isMethod ? [receiver, ...args] : args;
  return subject && { ...known, subject, expected, word };
}

export function questionOf(value: Node): Question | undefined {
  if (value.kind === 'call') return askedByCall(value);
  if (value.kind !== 'op') return undefined;
  const meaning = meaningOfOperator(value.operator.replace('!', '='));
  return meaning && { meaning, negated: value.operator.startsWith('!'), subject: value.left, expected: [value.right] };
}

/** Its value is a boolean in every language. */
export function isCondition(value: Node): boolean {
  // In Ruby, the name of such a method ends in a question mark.
  const isPredicate = value.kind === 'call' && lastName(value).endsWith('?');
  return value.kind === 'not' || isLogical(value) || isPredicate || questionOf(value) !== undefined;
}

/** For `typeof a` and `type(a)`, returns `a`. */
export function valueWhoseType(value: Node): Node | undefined {
  if (value.kind === 'unary' && value.operator === 'typeof') return value.operand;
  const asksForType = value.kind === 'call' && value.args.length === 1 && GIVES_TYPE.has(dottedName(value));
  return asksForType ? firstArgumentOf(value) : undefined;
}
