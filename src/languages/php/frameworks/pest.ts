import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const PEST: Framework = {
  fluent: {
    entry: /^expect$/,
    words: { not: 'negates', and: 'takesSubject', expect: 'takesSubject' },
    restartsAfterMatcher: true,
    unlisted: /^(to[A-Z](?!rray$|son$|tring$)|sequence$)/,
    matchers: {
      same: 'toBe',
      loose: 'toEqual toEqualCanonicalizing',
      near: 'toEqualWithDelta',
      snapshot: 'toMatchSnapshot',
      starts: 'toStartWith',
      ends: 'toEndWith',
      contains: 'toContain toContainEqual toMatchArray toMatchObject toHaveKey toHaveKeys',
      matches: 'toMatch',
      within: 'toBeIn',
      between: 'toBeBetween',
      above: 'toBeGreaterThan',
      atLeast: 'toBeGreaterThanOrEqual',
      below: 'toBeLessThan',
      atMost: 'toBeLessThanOrEqual',
      size: 'toHaveCount toHaveLength',
      empty: 'toBeEmpty',
      type: 'toBeInstanceOf',
      true: 'toBeTrue',
      false: 'toBeFalse',
      null: 'toBeNull',
      truthy: 'toBeTruthy',
      '!truthy': 'toBeFalsy',
      vague:
        'toBeArray toBeBool toBeCallable toBeFloat toBeInt toBeIterable toBeNumeric toBeObject toBeString toBeJson',
      throws: 'toThrow',
    },
  },
  facets: { toHaveKey: 'keys', toHaveKeys: 'keys' },
};
