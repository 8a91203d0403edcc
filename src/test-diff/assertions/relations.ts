/** What an assertion can say of its subject, each with its strength. To replace one by a weaker one is to loosen a test. */
export const STRENGTH = {
  /** It is this very object, or equals this with no conversion of types. */
  same: 7,
  equal: 6,
  /** For a matcher without a relation of its own that fixes the whole subject. Its name and arguments are compared. */
  exact: 6,
  /** It equals this after a conversion, or apart from case or order. */
  loose: 5,
  near: 4,
  /** It equals a snapshot in another file. */
  snapshot: 4,
  starts: 3.5,
  ends: 3.5,
  contains: 3,
  /** It matches a pattern. */
  matches: 3,
  /** As `exact`, for a matcher that fixes a part of the subject. */
  partial: 3,
  above: 3,
  atLeast: 3,
  /** So many assertions must run. */
  plan: 3,
  throws: 3,
  /** This place must not be reached. */
  fail: 3,
  /** A function that cannot be read, and that asserts by its name. */
  helper: 3,
  type: 2,
  truthy: 2,
  /** One of several things holds. */
  either: 1.5,
  /** It is neither null nor undefined. */
  exists: 1,
  /** As `exact`, for a matcher that says next to nothing. */
  vague: 1,
  /** No assertion, but something that the test does. */
  step: 0,
} as const;

export type Relation = keyof typeof STRENGTH;
