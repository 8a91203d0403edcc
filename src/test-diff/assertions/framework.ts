// The table that says how one test framework spells its assertions. docs/architecture.md says how to add one.

import type { Assertion } from './assertion.ts';
import type { Link } from './links.ts';
import type { Relation } from './relations.ts';

/** What a matcher can mean. All of these are rewritten to a relation. */
export type Meaning =
  | Relation
  // The subject is less than, at most, between, or greater than zero.
  | ('below' | 'atMost' | 'between' | 'positive')
  // The subject is an item of the argument, or is one of the arguments.
  | ('within' | 'oneOf')
  // The subject has this size, has no items, or is this value.
  | ('size' | 'empty' | 'zero' | 'true' | 'false' | 'null' | 'undefined')
  // The subject's items are the arguments: in this order, or in any.
  | ('sequence' | 'sameItems')
  // The subject equals a string or matches a pattern; has a property, perhaps with a value; is an error with this cause.
  | ('text' | 'property' | 'wraps')
  // The subject is a mock.
  | ('called' | 'calledOnce' | 'calledTimes' | 'calledWith' | 'calledOnceWith' | 'lastCalledWith');

/** For each meaning, or with `!` its opposite, the names that have it, separated by spaces. */
export type Matchers = Readonly<Partial<Record<Meaning | `!${Meaning}`, string>>>;

/** Assertions that are one call: `assert.equal(actual, expected)`. */
export interface Functions {
  /**
   * Matches what stands before the name, with its dot. For a bare name that is the empty string. A variable is replaced
   * by its value first: after `a := assert.New(t)`, the receiver of `a.Equal(…)` is `assert.New.`, and after another
   * `a := a.New(t)` in a subtest it is `assert.New.New.`.
   */
  readonly receiver: RegExp;
  readonly matchers: Matchers;
  /** Matchers that count only with a receiver. Without one, they are more likely the code under test. */
  readonly needsReceiver?: readonly string[];
  /** Matchers that count only with arguments, since other things have a method of that name. */
  readonly needsArguments?: readonly string[];
  /** Matches the receivers that take the test as their first argument. */
  readonly withTest?: RegExp;
  /** If that argument, or one that the receiver was made from, holds one of these names, a failure fails no real test. */
  readonly madeUpTest?: readonly string[];
  /** Matches the receivers for which `loose` means `same`. */
  readonly strict?: RegExp;
  readonly expectedFirst?: boolean;
  /** Matches the further matchers that take the subject second, as `assertContains(item, subject)` does. */
  readonly subjectSecond?: RegExp;
  readonly messageFirst?: boolean;
  /** Matchers for equality that take a tolerance as their third argument. */
  readonly takesTolerance?: readonly string[];
  /** For a matcher that means `throws`, how many arguments come before the function to call. The default is none. */
  readonly argumentsBeforeThrower?: (matcher: string) => number;
}

/** What a word in a chain does, if it is no matcher. */
export type ChainWord =
  | 'negates'
  /** It turns `same` into `equal`. */
  | 'comparesDeeply'
  /** The rest is about the value of the promise. */
  | 'awaits'
  /** The promise must fail, and the rest is about its error. */
  | 'expectsRejection'
  /** The subject so far is a type of error, which the argument must throw. */
  | 'takesThrower'
  /** It gives the value for the tolerance before it, as in `isWithin(0.1).of(3)`. */
  | 'takesNearValue'
  /** It gives a tolerance to the equality before it, as in `EqualTo(3).Within(0.1)`. */
  | 'takesTolerance'
  /** It makes the equality before it a loose one, as `IgnoreCase` does. */
  | 'loosens'
  /** It makes the loose equality before it an exact one, as `inOrder` does. */
  | 'tightens'
  /** The rest is about the subject's size. */
  | 'takesSize'
  /** The subject has just one item, and the rest is about that. */
  | 'takesOnlyItem'
  /** The rest is about its argument, as in `toBe(1).and(other).toBe(2)`. */
  | 'takesSubject'
  /** It is enough that the matcher before it or the one after it holds. */
  | 'offersAlternative';

/** Assertions that are methods of the subject: `actual.shouldBe(expected)`. */
export interface Methods {
  readonly matchers: Matchers;
  /** Matches the methods that count as matchers although they are not listed. */
  readonly unlisted: RegExp;
}

/** Assertions that are a chain: `expect(actual).not.toBe(expected)`. */
export interface Fluent {
  /** Matches the call that starts the chain, and takes the subject. */
  readonly entry: RegExp;
  /** A word that starts a chain on the subject itself, without a call, as in `actual.should.equal(1)`. */
  readonly propertyEntry?: string;
  /** An entry whose argument must throw. The rest of the chain is about the error. */
  readonly throwingEntry?: string;
  readonly matchers: Matchers;
  /** Matchers that assert without being called. */
  readonly properties?: Matchers;
  readonly words?: Readonly<Record<string, ChainWord>>;
  /** Matches the words that only make the chain read well, or label a failure. */
  readonly filler?: RegExp;
  /** Matches the calls that count as matchers although they are not listed. By default any call does. */
  readonly unlisted?: RegExp;
  /** Matchers whose argument the next run fills in if it is left out. */
  readonly inlineSnapshots?: readonly string[];
  /** After each matcher, the chain is about its first subject again, and is no longer negated. */
  readonly restartsAfterMatcher?: boolean;
}

/** Assertions whose matcher is an argument: `assertThat(actual, is(1))` or `Expect(actual).To(Equal(1))`. */
export interface MatcherArguments {
  /** Matches the call that takes the subject. */
  readonly entry: RegExp;
  /**
   * The methods of that call's result which take the matcher, each with whether it must hold. Without this, the entry's
   * last two arguments are the subject and the matcher.
   */
  readonly verbs?: Readonly<Record<string, boolean>>;
  /** Matches the methods between the entry and the verb that have no bearing on what is asserted. */
  readonly filler?: RegExp;
  readonly matchers: Matchers;
  /** Matchers that take other matchers. `same` only wraps one, `not` inverts one, and `all` demands each of several. */
  readonly combinators?: Readonly<Record<string, 'same' | 'not' | 'all'>>;
  /** Matchers whose first argument is an operator, as in `BeNumerically(">", 1)`. `~` means near. */
  readonly withOperator?: readonly string[];
  /** Matches the unlisted matchers that ask for only a part of the subject. Any other asks for all of it. */
  readonly partial?: RegExp;
}

/**
 * What is known of a test framework. Patterns are matched against dotted names without arguments, in which `$`
 * stands for a parameter: `t.Run("a", f)` is `$.Run`.
 */
export interface Framework {
  /** Applies only to files whose text matches. */
  readonly when?: RegExp;
  readonly functions?: Functions;
  readonly fluent?: Fluent;
  readonly matcherArguments?: MatcherArguments;
  readonly methods?: Methods;
  /** Reads a chain of calls that has none of those forms. Returns undefined if it asserts nothing. */
  readonly readChain?: (links: readonly Link[]) => Assertion[] | undefined;
  /** Reads an assertion that has none of those forms. Returns undefined if the call is none. */
  readonly readCall?: (call: Link) => Assertion[] | undefined;
  /** For a matcher about a part of its subject, the method that gives that part. */
  readonly facets?: Readonly<Record<string, string>>;
  /** Matchers for `near` that count decimal places, and how many they take by default. */
  readonly decimalPlaces?: Readonly<Record<string, number>>;
  /** Matches further names of functions that assert something, although it is not known what. */
  readonly checks?: RegExp;
  /** Calls that throw when they find nothing, so that they assert by themselves. */
  readonly queries?: RegExp;
  /** A method that adds an expectation to a request, which is sent when it is awaited or ended. */
  readonly request?: string;
  /** Words that make an assertion count only when it is awaited. */
  readonly awaited?: RegExp;
  /** Calls that skip the running test, always or on the condition that is their first argument. */
  readonly skips?: RegExp;
  readonly skipsIf?: RegExp;
  readonly skipsUnless?: RegExp;
  /** Calls that put a marker on the running test. With a marker for skipping, they skip it. */
  readonly addsMarker?: RegExp;
  readonly subtests?: RegExp;
  /** Calls that only run the functions that they are given. */
  readonly groups?: RegExp;
  /** Calls that have no bearing on the result. */
  readonly inert?: RegExp;
}

export interface KnownMatcher {
  readonly meaning: Meaning;
  readonly negated: boolean;
}

const indexes = new WeakMap<Matchers, Map<string, KnownMatcher>>();

function indexOf(matchers: Matchers): Map<string, KnownMatcher> {
  const index = new Map<string, KnownMatcher>();
  for (const [key, names] of Object.entries(matchers)) {
    const known = { meaning: key.replace('!', '') as Meaning, negated: key.startsWith('!') };
    for (const name of names.split(/\s+/)) index.set(name, known);
  }
  return index;
}

export function meaningOf(matchers: Matchers, name: string): KnownMatcher | undefined {
  const index = indexes.get(matchers) ?? indexOf(matchers);
  indexes.set(matchers, index);
  return index.get(name);
}

/** Looks a name up in a table. A name such as `constructor` finds nothing. */
export function entryFor<Value>(table: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}
