import type { Framework, Matchers } from '../../../test-diff/assertions/framework.ts';

export const ASSERT_MATCHERS: Matchers = {
  same: 'strictEqual deepStrictEqual',
  '!same': 'notStrictEqual notDeepStrictEqual',
  loose: 'equal deepEqual',
  '!loose': 'notEqual notDeepEqual',
  near: 'closeTo approximately',
  contains: 'include deepInclude partialDeepStrictEqual',
  '!contains': 'notInclude',
  matches: 'match',
  '!matches': 'doesNotMatch notMatch',
  above: 'isAbove',
  below: 'isBelow',
  size: 'lengthOf',
  type: 'instanceOf typeOf',
  true: 'isTrue',
  false: 'isFalse',
  null: 'isNull',
  truthy: 'assert strict ok isOk',
  '!truthy': 'ifError notOk isNotOk',
  exists: 'exists isDefined isNotNull',
  throws: 'throws rejects',
  '!throws': 'doesNotThrow doesNotReject',
  fail: 'fail',
};

/** `node:assert`, and chai's interface of the same name. */
export const NODE_ASSERT: Framework = {
  functions: {
    receiver: /^((chai\.|\$\.)?assert(\.strict)?\.|chai\.|assert\.|)$/,
    needsReceiver: ['match', 'include', 'exists', 'strict'],
    strict: /strict/,
    matchers: ASSERT_MATCHERS,
  },
  awaited: /^(rejects|doesNotReject)$/,
  subtests: /^\$\.test$/,
};
