// Assertions that are one call: `assert.equal(actual, expected)`.

import { TRUE } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { argumentsOf, entryKey } from '../../syntax/parts.ts';
import { positional, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isText } from '../../syntax/values.ts';
import type { Assertion } from './assertion.ts';
import { makeAssertion } from './assertion.ts';
import type { Framework, Functions, Meaning } from './framework.ts';
import { entryFor, meaningOf } from './framework.ts';
import type { Link } from './links.ts';
import type { Typing } from './meanings.ts';
import { assertionsOf, facetOf } from './meanings.ts';
import { actionOf, throwing } from './throws.ts';

const meanings = (...all: readonly Meaning[]): ReadonlySet<Meaning> => new Set(all);
const TAKES_ONLY_SUBJECT = meanings(
  ...(['truthy', 'exists', 'true', 'false', 'null', 'undefined'] as const),
  ...(['empty', 'zero', 'positive', 'called', 'calledOnce'] as const),
);
const TAKES_ARGUMENTS_OF_MOCK = meanings('calledWith', 'calledOnceWith', 'lastCalledWith');
const TAKES_MORE_VALUES = meanings('near', 'exact', 'partial', 'vague');
/** Where a framework takes the expected value first, it does so for these. */
const MAY_BE_SWAPPED = meanings('same', 'equal', 'loose', 'near', 'type');
const NAME_OF_TOLERANCE = /delta|eps|toler|precis/i;

const isTolerance = (value: Node): boolean => value.kind === 'number' || NAME_OF_TOLERANCE.test(value.text);
const isMessageKeyword = (value: Node): boolean => entryKey(value).text === 'msg';
const isMessage = (value: Node): boolean => isText(value) || isMessageKeyword(value);

/** The error, and perhaps a pattern for its message, may come before the function. Its arguments may follow it. */
function throwingCall(args: readonly Node[], throwerPosition: number, negated: boolean): Assertion {
  const callback = args.find(({ kind }) => kind === 'action');
  const thrower = callback ?? positional(args)[throwerPosition];
  if (!thrower) {
    // The code follows in a block, as in `with raises(ValueError):`.
    const expected = args.filter((arg) => !isMessageKeyword(arg));
    return throwing(NOTHING, expected, negated);
  }
  const position = args.indexOf(thrower);
  if (position > 0) {
    return throwing(actionOf(thrower, callback ? [] : args.slice(position + 1)), args.slice(0, position), negated);
  }
  // A message for the failure comes last, after what must be thrown.
  const expected = args.slice(1).filter((arg, index) => !isText(arg) || (index === 0 && !negated));
  return throwing(actionOf(thrower), expected, negated);
}

/** A call has a message in front if it is given more arguments than it needs. */
function withoutLeadingMessage(args: readonly Node[], meaning: Meaning): readonly Node[] {
  const [first, , third = NOTHING] = args;
  if (args.length <= (TAKES_ONLY_SUBJECT.has(meaning) ? 1 : 2)) return args;
  const endsInTolerance = args.length === 3 && isTolerance(third) && !isText(first);
  return endsInTolerance ? args : args.slice(1);
}

/** The arguments from the subject on. Undefined if the call cannot fail the test. */
function ownArguments(
  { messageFirst, withTest, madeUpTest = [] }: Functions,
  link: Link,
  receiver: string,
  meaning: Meaning,
): readonly Node[] | undefined {
  const { args = [] } = link;
  if (messageFirst) return withoutLeadingMessage(args, meaning);
  const isMadeUp = (test: Node): boolean => someNode(test, ({ text }) => madeUpTest.includes(text));
  if (!withTest?.test(receiver)) return argumentsOf(link.receiver).some(isMadeUp) ? undefined : args;
  const [test = NOTHING, ...rest] = args;
  return isMadeUp(test) ? undefined : rest;
}

function expectedValues(meaning: Meaning, first: Node, later: readonly Node[]): Node[] {
  if (TAKES_ONLY_SUBJECT.has(meaning)) return [];
  if (TAKES_ARGUMENTS_OF_MOCK.has(meaning)) return [first, ...later];
  return TAKES_MORE_VALUES.has(meaning) ? [first, ...later.filter((arg) => !isMessage(arg))] : [first];
}

export function assertionsOfFunction(framework: Framework, link: Link, language: Typing): Assertion[] | undefined {
  const { functions } = framework;
  const { word, path } = link;
  const known = functions && meaningOf(functions.matchers, word);
  if (!functions || !known || !link.args) return undefined;
  const receiver = path.slice(0, path.length - word.length);
  if (!functions.receiver.test(receiver)) return undefined;
  if (receiver === '' && functions.needsReceiver?.includes(word)) return undefined;
  const args = ownArguments(functions, link, receiver, known.meaning);
  if (!args || (args.length === 0 && functions.needsArguments?.includes(word))) return undefined;

  const { negated } = known;
  let { meaning } = known;
  if (meaning === 'fail') return [makeAssertion(meaning, NOTHING)];
  if (meaning === 'plan') return [makeAssertion(meaning, NOTHING, args)];
  if (meaning === 'throws') return [throwingCall(args, functions.argumentsBeforeThrower?.(word) ?? 0, negated)];
  if (meaning === 'loose' && functions.strict?.test(receiver)) meaning = 'same';
  const [first = TRUE, second = NOTHING, third] = positional(args);
  const hasTolerance = third !== undefined && isTolerance(third) && third.text !== '0';
  if (hasTolerance && functions.takesTolerance?.includes(word)) meaning = 'near';

  const isSwapped =
    (functions.expectedFirst && !entryFor(framework.facets, word) && MAY_BE_SWAPPED.has(meaning)) ||
    (functions.subjectSecond?.test(word) && !TAKES_ONLY_SUBJECT.has(meaning));
  const subject = facetOf(framework, word, isSwapped ? second : first);
  const expected = expectedValues(meaning, isSwapped ? first : second, args.slice(2));
  const decimalPlaces = entryFor(framework.decimalPlaces, word);
  return assertionsOf({ meaning, negated, subject, expected, word, decimalPlaces }, language);
}
