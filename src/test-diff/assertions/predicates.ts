// Calls and operators that ask a question about a value, as they stand in a condition.

import { argumentsOf, dottedName, kid, lastName, positional } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Meaning } from './framework.ts';

export interface Question {
  readonly meaning: Meaning;
  readonly negated: boolean;
  readonly subject: Node;
  readonly expected: readonly Node[];
  readonly word?: string;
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

/** Whether they are called on the subject or given it. */
const PREDICATES: readonly (readonly [RegExp, Meaning])[] = [
  [/^(equals|Equal|DeepEqual|isDeepStrictEqual|isEqual|eq)$/, 'equal'],
  [/^([cC]ontains|includes|contains_key|containsKey|has)$/, 'contains'],
  [/^(starts_?[wW]ith|HasPrefix)$/, 'starts'],
  [/^(ends_?[wW]ith|HasSuffix)$/, 'ends'],
  [/^isinstance$/, 'type'],
  [/^(isclose|allclose)$/, 'near'],
  [/^is_?[eE]mpty$/, 'empty'],
  [/^is_none$/, 'null'],
  [/^Is$/, 'wraps'],
  [/^is_(ok|err|some)$|^is(Finite|Integer)$/, 'vague'],
];

function askedByCall(value: Node): Question | undefined {
  const [callee, args, word] = [kid(value, 0), argumentsOf(value), lastName(value)];
  const receiver = kid(callee, 0);
  if (word === 'test' && receiver.kind === 'regex')
    return { meaning: 'matches', negated: false, subject: kid(value, 1), expected: [receiver] };
  const meaning = PREDICATES.find(([pattern]) => pattern.test(word))?.[1];
  const isMethod =
    callee.kind === 'member' && positional(args).length < 2 && !/^(math|np|numpy|Number)\./.test(dottedName(callee));
  const [subject, ...expected] = isMethod ? [receiver, ...args] : args;
  return meaning && subject && { meaning, negated: false, subject, expected, word };
}

export function questionOf(value: Node): Question | undefined {
  if (value.kind === 'call') return askedByCall(value);
  const meaning = value.kind === 'op' ? OPERATORS.get(value.text.replace('!', '=')) : undefined;
  return meaning && { meaning, negated: value.text.startsWith('!'), subject: kid(value, 0), expected: [kid(value, 1)] };
}

/** Its value is a boolean in every language. */
export function isCondition(value: Node): boolean {
  return value.kind === 'not' || (value.kind === 'op' && /^(&&|\|\|)$/.test(value.text)) || !!questionOf(value);
}

/** The value whose type this is. */
export function typed(value: Node): Node | undefined {
  if (value.kind === 'unary' && value.text === 'typeof') return kid(value, 0);
  return value.kind === 'call' && value.children.length === 2 && /^(type|reflect\.TypeOf)$/.test(dottedName(value))
    ? kid(value, 1)
    : undefined;
}
