// Assertions that are one call: `assert.equal(actual, expected)`.

import { TRUE } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { argumentsOf, dottedName, kid, positional, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isText } from '../../syntax/values.ts';
import { type Assertion, makeAssertion } from './assertion.ts';
import { type Framework, type Functions, type Meaning, meaningOf } from './framework.ts';
import { actionOf, facetOf, type Link, throwing } from './links.ts';
import { claimsOf, type Typing } from './meanings.ts';

const TAKES_ONE = /^(truthy|exists|true|false|null|undefined|empty|zero|positive|called|calledOnce)$/;
const TAKES_MANY = /^(near|exact|partial|vague|calledWith|calledOnceWith|lastCalledWith)$/;
const MAY_BE_SWAPPED = /^(same|equal|loose|near|type)$/;
/** Without a receiver, these are more likely the code under test. */
const COMMON_WORDS = /^(match|include|exists|warns|strict)$/;

const isTolerance = (value: Node): boolean => value.kind === 'number' || /delta|eps|toler|precis/i.test(value.text);
const isMessage = (value: Node): boolean => isText(value) || (value.kind === 'pair' && kid(value, 0).text === 'msg');

function throwingCall(word: string, args: readonly Node[], negated: boolean): Assertion {
  const callback = args.find(({ kind }) => kind === 'action');
  const throwerFirst = /^(throws|rejects|doesNot|notThrows|assertDoesNot|assertThatThrownBy|(Not)?Panicsf?$)/.test(
    word,
  );
  // The error comes first, and in Python perhaps a pattern for its message. A function and its arguments may follow.
  const start = throwerFirst ? 0 : /Regex|Message|With/.test(word) ? 2 : 1;
  const thrower = callback ?? positional(args)[start];
  if (!thrower)
    return throwing(
      NOTHING,
      args.filter((arg) => kid(arg, 0).text !== 'msg'),
      negated,
    );
  const position = args.indexOf(thrower);
  if (position > 0)
    return throwing(actionOf(thrower, callback ? [] : args.slice(position + 1)), args.slice(0, position), negated);
  // A message for the failure comes last, after what must be thrown.
  const expected = args.slice(1).filter((arg, index) => !isText(arg) || (index === 0 && !negated));
  return throwing(actionOf(thrower), expected, negated);
}

/** JUnit 4 takes a message first, where it is given more arguments than it needs. */
function withoutMessage(args: readonly Node[], meaning: Meaning): readonly Node[] {
  const [first = NOTHING] = args;
  if (args.length <= (TAKES_ONE.test(meaning) ? 1 : 2)) return args;
  const endsInTolerance = args.length === 3 && isTolerance(args[2] ?? NOTHING) && !isText(first);
  return endsInTolerance ? args : args.slice(1);
}

function argumentsFor(
  functions: Functions,
  receiver: string,
  meaning: Meaning,
  args: readonly Node[],
): readonly Node[] | undefined {
  if (functions.messageFirst) return withoutMessage(args, meaning);
  if (!functions.withTest?.test(receiver)) return args;
  // A failure that is reported to a made-up test fails nothing.
  const isMadeUp = someNode(args[0] ?? NOTHING, ({ text }) => text === 'testing' || text === 'testing.T');
  return isMadeUp ? undefined : args.slice(1);
}

export function claimsOfFunction(framework: Framework, link: Link, language: Typing): Assertion[] | undefined {
  const { functions } = framework;
  const { word, path } = link;
  const known = functions && meaningOf(functions.matchers, word);
  if (!functions || !known || !link.args) return undefined;
  const receiver = path.slice(0, path.length - word.length);
  if (!functions.receiver.test(receiver) || (receiver === '' && COMMON_WORDS.test(word))) return undefined;
  const args = argumentsFor(functions, receiver, known.meaning, link.args);
  if (!args) return undefined;

  const { negated } = known;
  let { meaning } = known;
  // Go's errors have a method of the same name, which takes nothing.
  if (meaning === 'fail') return word === 'Error' && args.length === 0 ? undefined : [makeAssertion(meaning, NOTHING)];
  if (meaning === 'plan') return [makeAssertion(meaning, NOTHING, args)];
  if (meaning === 'throws') return [throwingCall(word, args, negated)];
  if (meaning === 'loose' && functions.strict?.test(receiver)) meaning = 'same';
  const [first = TRUE, second = NOTHING, third] = positional(args);
  if (word === 'assertEquals' && language.typed && third && isTolerance(third) && third.text !== '0') meaning = 'near';

  const facet = facetOf(framework, word, first);
  const swapped = functions.expectedFirst && facet === first && MAY_BE_SWAPPED.test(meaning);
  const more = TAKES_MANY.test(meaning) ? args.slice(2).filter((arg) => /With/.test(meaning) || !isMessage(arg)) : [];
  const expected = TAKES_ONE.test(meaning) ? [] : [swapped ? first : second, ...more];
  return claimsOf({ meaning, negated, subject: swapped ? second : facet, expected, word }, language);
}

const CYPRESS = /^(should|and)$/;

/** Cypress names its matcher in a string: `cy.get('a').should('have.text', 'b')`. */
export function claimsOfCypress({ word, args = [], receiver }: Link): Assertion[] | undefined {
  const [matcher, ...expected] = args;
  if (!CYPRESS.test(word) || matcher?.kind !== 'string') return undefined;
  if (matcher.text.endsWith('exist')) return [makeAssertion('vague', receiver, expected, false, matcher.text)];
  const isExact = expected.length > 0 && !/contain|include/.test(matcher.text);
  return [makeAssertion(isExact ? 'exact' : 'partial', receiver, expected, false, matcher.text)];
}

const HAMCREST: readonly (readonly [RegExp, Meaning])[] = [
  [/^nullValue$/, 'null'],
  [/^notNullValue$/, 'exists'],
  [/^(instanceOf|isA)$/, 'type'],
  [/^(containsString|hasItems?|hasKey)$/, 'contains'],
  [/^hasSize$/, 'size'],
  [/^greaterThan$/, 'above'],
  [/^lessThan$/, 'below'],
  [/^closeTo$/, 'near'],
  [/^(anything|any|not)$/, 'vague'],
  [/^(contains|has|starts|ends|greater|less|anyOf|matches)/, 'partial'],
];

/** Hamcrest takes its matcher as an argument: `assertThat(a, is(b))`. */
export function claimsOfHamcrest({ word, args = [] }: Link, language: Typing): Assertion[] | undefined {
  if (word !== 'assertThat' || args.length < 2) return undefined;
  let [subject = NOTHING, matcher = NOTHING] = args.slice(-2);
  while (matcher.kind === 'call' && /^(is|equalTo)$/.test(dottedName(matcher))) matcher = kid(matcher, 1);
  const title = matcher.kind === 'call' ? dottedName(matcher) : '';
  const meaning = HAMCREST.find(([pattern]) => pattern.test(title))?.[1];
  const expected = meaning ? argumentsOf(matcher) : [matcher];
  return claimsOf({ meaning: meaning ?? 'equal', negated: false, subject, expected, word: title }, language);
}
