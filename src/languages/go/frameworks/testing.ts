import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const TESTING: Framework = {
  functions: {
    receiver: /^(\$|t|tb|.*\.[tT])\.$/,
    matchers: { fail: 'Error Errorf Fatal Fatalf Fail FailNow' },
    // Errors have a method of this name too.
    needsArguments: ['Error'],
  },
  skips: /^(\$|t|.*\.T)\.Skip(f|Now)?$/,
  subtests: /^(\$|t)\.Run$/,
  inert: /^(\$|t)\.(Log|Logf|Helper|Parallel)$/,
};
