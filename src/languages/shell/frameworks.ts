import type { Framework } from '../../test-diff/assertions/framework.ts';
import { HOLDS } from './bats.ts';

/** Those of shUnit2, bashunit and bats-assert, whose names projects also give to functions of their own. */
export const ASSERTIONS: Framework = {
  functions: {
    receiver: /^$/,
    matchers: {
      truthy: HOLDS,
      equal: 'assertEquals assertSame assert_equal assert_equals assert_eq assert_same',
      '!equal': 'assertNotEquals assertNotSame assert_not_equal assert_not_equals assert_ne',
      contains: 'assertContains assert_contains',
      '!contains': 'assertNotContains assert_not_contains',
      matches: 'assert_regex assert_matches',
      empty: 'assertNull assert_empty',
      '!empty': 'assertNotNull assert_not_empty',
      fail: 'fail',
    },
  },
  checks: /^refute|^test_(cmp|must_fail|expect_\w+)$/,
  skips: /^(skip|startSkipping|skip_all)$/,
  inert: /^(log|info|:|true)$/,
};
