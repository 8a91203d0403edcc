/**
 * What an assertion says of its subject, from the strictest down. `exact`, `partial` and `vague` rank matchers that
 * have no relation of their own, and `plan` counts the assertions that must run.
 */
export const STRENGTH = {
  same: 7,
  equal: 6,
  exact: 6,
  loose: 5,
  near: 4,
  snapshot: 4,
  starts: 3.5,
  ends: 3.5,
  contains: 3,
  matches: 3,
  partial: 3,
  above: 3,
  atLeast: 3,
  plan: 3,
  throws: 3,
  fail: 3,
  helper: 3,
  type: 2,
  truthy: 2,
  either: 1.5,
  exists: 1,
  vague: 1,
  step: 0,
} as const;

export type Relation = keyof typeof STRENGTH;
/** Shorthands, which are rewritten to a relation. */
type Shorthand =
  | ('below' | 'atMost' | 'between' | 'positive' | 'within' | 'oneOf')
  | ('size' | 'empty' | 'zero' | 'true' | 'false' | 'null' | 'undefined')
  | ('sequence' | 'text' | 'property' | 'wraps')
  | ('called' | 'calledOnce' | 'calledTimes' | 'calledWith' | 'calledOnceWith' | 'lastCalledWith');
export type Meaning = Relation | Shorthand;

/** For each meaning, or with `!` its opposite, the names that have it, separated by spaces. */
export type Matchers = Readonly<Partial<Record<Meaning | `!${Meaning}`, string>>>;

/** Assertions that are one call: `assert.equal(actual, expected)`. */
export interface Functions {
  /** What stands before the name, with its dot. */
  readonly receiver: RegExp;
  readonly matchers: Matchers;
  /** Receivers that take the test as their first argument. */
  readonly withTest?: RegExp;
  /** Receivers for which `loose` is `equal`. */
  readonly strict?: RegExp;
  readonly expectedFirst?: boolean;
  readonly messageFirst?: boolean;
}

/** Assertions that are a chain: `expect(actual).not.toBe(expected)`. */
export interface Fluent {
  readonly entry: RegExp;
  readonly matchers: Matchers;
  /** Those that assert without being called. */
  readonly properties?: Matchers;
  /** Words that only make the chain read well, or label a failure. */
  readonly filler?: RegExp;
  /** Matchers that are not listed; any call by default. */
  readonly unlisted?: RegExp;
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
  /** For a matcher about a part of its subject, the method that gives that part. */
  readonly facets?: Readonly<Record<string, string>>;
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
  readonly subtests?: RegExp;
  /** Calls that only run the functions that they are given. */
  readonly groups?: RegExp;
  /** Calls that have no bearing on the result. */
  readonly inert?: RegExp;
}

const indexes = new WeakMap<Matchers, Map<string, string>>();

export function meaningOf(matchers: Matchers, word: string): { meaning: Meaning; negated: boolean } | undefined {
  const index =
    indexes.get(matchers) ??
    new Map(Object.entries(matchers).flatMap(([key, words]) => words.split(/\s+/).map((one) => [one, key])));
  indexes.set(matchers, index);
  const key = index.get(word);
  return key === undefined ? undefined : { meaning: key.replace('!', '') as Meaning, negated: key.startsWith('!') };
}
