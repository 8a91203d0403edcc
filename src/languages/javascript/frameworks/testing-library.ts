import type { Framework } from '../../../test-diff/assertions/framework.ts';

/** With the matchers of jest-dom. */
export const TESTING_LIBRARY: Framework = {
  when: /testing-library|\bscreen\./,
  fluent: {
    entry: /^expect$/,
    words: { not: 'negates', resolves: 'awaits' },
    // Any other matcher is jest's.
    unlisted: /^$/,
    matchers: { truthy: 'toBeInTheDocument', contains: 'toHaveTextContent' },
  },
  queries: /^(get|find)(All)?By[A-Z]/,
  groups: /^waitFor$/,
  awaited: /^waitFor$/,
};
