import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { ASSERT_MATCHERS } from './node-assert.ts';

/** It wraps node:test's context in one that has all of `node:assert`. */
export const TSPL: Framework = {
  when: /tspl/,
  functions: { receiver: /^(tspl|t)\.$/, matchers: ASSERT_MATCHERS },
};
