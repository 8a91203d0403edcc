import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const HAMCREST: Framework = {
  matcherArguments: {
    entry: /(^|\.)assertThat$/,
    combinators: { is: 'same', equalTo: 'same', not: 'not', allOf: 'all' },
    matchers: {
      null: 'nullValue',
      exists: 'notNullValue',
      type: 'instanceOf isA',
      contains: 'containsString hasItem hasItems hasKey',
      size: 'hasSize',
      above: 'greaterThan',
      below: 'lessThan',
      near: 'closeTo',
      vague: 'anything any',
    },
    partial: /^(contains|has|starts|ends|greater|less|anyOf|matches)/,
  },
};
