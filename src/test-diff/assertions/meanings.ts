// Turns what a matcher or a condition says into assertions, so that different spellings of it compare as equal.

import { call, FALSE, list, member, NULL, number, TRUE, UNDEFINED } from '../../syntax/build.ts';
import { NOTHING, node, typeOf } from '../../syntax/create.ts';
import { argumentsOf, isKind } from '../../syntax/parts.ts';
import { lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import {
  isLiteral,
  isLogical,
  isNullish,
  isScalar,
  isText,
  operands,
  truthOf,
  valueWhoseSize,
} from '../../syntax/values.ts';
import { type Assertion, BOOLEAN, EMPTY, isInfinite, makeAssertion, UPPER } from './assertion.ts';
import type { Framework } from './framework.ts';
import { entryFor } from './framework.ts';
import { isCondition, type Question, questionOf, valueWhoseType } from './predicates.ts';
import type { Relation } from './relations.ts';
import { withTolerance } from './tolerance.ts';

/** What matters of a language here. */
export interface Typing {
  /** A condition is a boolean, so that "is true" and "equals true" say the same. */
  readonly typed?: boolean;
}

/** Matchers that are loose about text too, and not only about the conversion of types. */
const IGNORES_CASE = /Ignoring|Equivalent/;
const ZERO = number(0);
const ONE = number(1);
const sizeOf = (value: Node): Node => node('size', [value]);
const callsOf = (mock: Node): Node => member(member(mock, 'mock'), 'calls');
const isApproximate = (value: Node): boolean => value.kind === 'call' && lastName(value) === 'approx';

/** Text that no number or boolean is loosely equal to. */
const isWording = ({ kind, text, children }: Node): boolean =>
  kind === 'template' ? children.some(isWording) : kind === 'string' && Number.isNaN(Number(text));

function withSize(value: Node): Node {
  const inner = valueWhoseSize(value);
  return inner ? sizeOf(inner) : value;
}

function equality(relation: Relation, a: Node, b: Node, negated: boolean, language: Typing): Assertion[] {
  const [subject, expected] = (isLiteral(a) && !isLiteral(b)) || isApproximate(a) ? [b, a] : [a, b];
  if (isApproximate(expected)) return [makeAssertion('near', subject, withTolerance(argumentsOf(expected)), negated)];
  const isBoolean = expected.hash === TRUE.hash || expected.hash === FALSE.hash;
  if (isBoolean && (language.typed || isCondition(subject)))
    return assertionsOfCondition(subject, negated !== (expected.hash === FALSE.hash), language);
  if (negated && isNullish(expected)) return [makeAssertion('exists', subject, [expected])];

  // Where the subject's type is fixed, it can be empty in only one way.
  const isBlank = isKind(expected, 'string', 'list') && expected.children.length === 0 && expected.text === '';
  if (language.typed && isBlank) return [makeAssertion('equal', subject, [EMPTY], negated)];

  const instance = valueWhoseType(subject);
  if (instance) return [makeAssertion('type', instance, [expected], negated)];
  const container = valueWhoseSize(subject);
  if (container && expected.hash === ZERO.hash) return [makeAssertion('equal', container, [EMPTY], negated)];
  // Identity and equality differ only for objects, and coercion does nothing for a size.
  const isPlain =
    container !== undefined || (relation === 'loose' ? isWording(expected) : isScalar(expected) || isText(expected));
  return [makeAssertion(isPlain ? 'equal' : relation, withSize(subject), [withSize(expected)], negated)];
}

/** `high > low`, or without `strict`, `high >= low`. */
function bound(high: Node, low: Node, strict: boolean, negated: boolean): Assertion[] {
  if (negated) return bound(low, high, !strict, false);
  const relation = strict ? 'above' : 'atLeast';
  if ((isLiteral(high) || isInfinite(high)) && !isLiteral(low))
    return [makeAssertion(relation, withSize(low), [high], false, UPPER)];
  const container = valueWhoseSize(high);
  if (container && low.hash === (strict ? ZERO : ONE).hash) return [makeAssertion('equal', container, [EMPTY], true)];
  return [makeAssertion(relation, withSize(high), [withSize(low)])];
}

function membership(container: Node, items: readonly Node[], negated: boolean): Assertion[] {
  const [item = NOTHING] = items;
  const isChoice = !negated && items.length === 1 && !isLiteral(item);
  if (isChoice && container.kind === 'list' && container.children.length > 0 && isLiteral(container))
    return [makeAssertion('either', item, container.children)];
  const isRange =
    typeOf(container) === 'range_expression' || (container.kind === 'call' && lastName(container) === 'range');
  if (isChoice && isRange) return [makeAssertion('either', item, [container])];
  return [makeAssertion('contains', container, items, negated)];
}

/** That a condition holds, or with `negated` that it does not. */
export function assertionsOfCondition(condition: Node, negated: boolean, language: Typing): Assertion[] {
  if (condition.kind === 'not') return assertionsOfCondition(condition.value, !negated, language);
  if (truthOf(condition) !== undefined) return [makeAssertion('truthy', condition, [], negated)];
  if (isLogical(condition)) {
    const { operator } = condition;
    // A part that is constant, and does not decide the whole, says nothing.
    const parts = operands(condition, operator).filter((part) => truthOf(part) === undefined);
    const byPart = parts.map((part) => assertionsOfCondition(part, negated, language));
    const each = byPart.flat();
    const allMustHold = (operator === '&&') !== negated || parts.length === 1;
    if (allMustHold) return each;
    const alternatives = byPart.filter(({ length }) => length === 1).flat();
    return [{ ...makeAssertion('either', each[0]?.subject ?? condition, parts, false, operator), alternatives }];
  }
  const question = questionOf(condition);
  if (!question) return [makeAssertion('truthy', condition, [], negated, language.typed ? BOOLEAN : undefined)];
  return assertionsOf({ ...question, negated: negated !== question.negated }, language);
}

/** The part of the subject that a matcher is about, such as an error's message. */
export function facetOf({ facets }: Framework, matcher: string, subject: Node): Node {
  const method = entryFor(facets, matcher);
  return method ? call(member(subject, method), []) : subject;
}

/** The subject's property of that name, which may be a dotted path. */
export function propertyOf(subject: Node, key: Node): Node {
  return key.kind === 'string' ? key.text.split('.').reduce(member, subject) : node('index', [subject, key]);
}

export function assertionsOf(question: Question, language: Typing): Assertion[] {
  const { meaning, negated, subject, expected, word } = question;
  const [first = NOTHING, second] = expected;
  const equals = (actual: Node, value: Node): Assertion[] => equality('equal', actual, value, negated, language);
  switch (meaning) {
    case 'same':
    case 'equal':
      return equality(meaning, subject, first, negated, language);
    case 'loose':
      if (IGNORES_CASE.test(word ?? '') && isText(first)) return [makeAssertion(meaning, subject, [first], negated)];
      return equality(meaning, subject, first, negated, language);
    case 'true':
      return equals(subject, TRUE);
    case 'false':
      return equals(subject, FALSE);
    case 'null':
      return equals(subject, NULL);
    case 'undefined':
      return equals(subject, UNDEFINED);
    case 'zero':
      return equals(subject, ZERO);
    case 'sequence':
      return equals(subject, list(expected));
    case 'sameItems':
      return equality('loose', subject, list(expected.toSorted((a, b) => a.hash - b.hash)), negated, language);
    case 'size':
      return equals(sizeOf(subject), first);
    case 'empty':
      return equals(sizeOf(subject), ZERO);
    case 'text':
      return first.kind === 'regex' ? [makeAssertion('matches', subject, [first], negated)] : equals(subject, first);
    case 'property':
      return equality('equal', propertyOf(subject, first), second ?? UNDEFINED, negated === !!second, language);
    case 'exists':
      return equality('loose', subject, NULL, !negated, language);
    case 'truthy':
      return assertionsOfCondition(subject, negated, language);
    case 'contains':
      return membership(subject, expected, negated);
    case 'within':
      return membership(first, [subject], negated);
    case 'oneOf':
      return [makeAssertion('either', subject, expected, negated)];
    case 'above':
    case 'atLeast':
      return bound(subject, first, meaning === 'above', negated);
    case 'below':
    case 'atMost':
      return bound(first, subject, meaning === 'below', negated);
    case 'positive':
      return bound(subject, ZERO, true, negated);
    case 'between':
      return [...bound(subject, first, false, negated), ...bound(second ?? NOTHING, subject, false, negated)];
    case 'near':
      return [makeAssertion(meaning, subject, withTolerance(expected, question.decimalPlaces), negated)];
    case 'wraps':
      return [makeAssertion('exact', subject, [first], negated, meaning)];
    case 'called':
      return [makeAssertion('equal', callsOf(subject), [EMPTY], !negated)];
    case 'calledOnce':
      return equals(sizeOf(callsOf(subject)), ONE);
    case 'calledTimes':
      return equals(sizeOf(callsOf(subject)), first);
    case 'calledWith':
    case 'lastCalledWith':
      return [makeAssertion('exact', callsOf(subject), expected, negated, meaning)];
    case 'calledOnceWith':
      return [
        ...equals(sizeOf(callsOf(subject)), ONE),
        makeAssertion('exact', callsOf(subject), expected, negated, 'calledWith'),
      ];
    case 'exact':
    case 'partial':
    case 'vague':
      return [makeAssertion(meaning, subject, expected, negated, word)];
    default:
      return [makeAssertion(meaning, subject, expected, negated)];
  }
}
