import type { Framework } from '../../../test-diff/assertions/framework.ts';

/** What kotlin.test has besides the functions of JUnit. */
export const KOTLIN_TEST: Framework = {
  functions: {
    receiver: /^(kotlin\.test\.)?$/,
    expectedFirst: true,
    matchers: {
      equal: 'assertContentEquals',
      contains: 'assertContains',
      type: 'assertIs',
      '!type': 'assertIsNot',
      throws: 'assertFails assertFailsWith',
    },
  },
  groups: /^(runTest|runBlocking|runBlockingTest|coroutineScope)$/,
  // MockK's.
  checks: /^coVerify|^confirmVerified$/,
  inert: /^(println|print)$/,
};
