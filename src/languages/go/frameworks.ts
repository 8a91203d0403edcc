import type { Framework } from '../../test-diff/assertions/framework.ts';

export const GO_TESTING: Framework = {
  functions: {
    receiver: /^(\$|t|tb|.*\.[tT])\.$/,
    matchers: { fail: 'Error Errorf Fatal Fatalf Fail FailNow' },
  },
  skips: /^(\$|t|.*\.T)\.Skip(f|Now)?$/,
  subtests: /^(\$|t)\.Run$/,
  inert: /^(\$|t)\.(Log|Logf|Helper|Parallel)$/,
};

const formatted = (names: string): string => `${names} ${names.replace(/\w+/g, '$&f')}`;

/** Also gotest.tools. */
export const TESTIFY: Framework = {
  when: /testify|gotest\.tools|\b(assert|require)\./,
  facets: { EqualError: 'Error', EqualErrorf: 'Error', ErrorContains: 'Error', ErrorContainsf: 'Error' },
  functions: {
    receiver: /^(\$\.)?(assert|require|Assert|Require|\$)(\.New)?\.$/,
    withTest: /^(assert|require)\.$/,
    expectedFirst: true,
    matchers: {
      same: formatted('Same Exactly'),
      equal: formatted('Equal DeepEqual JSONEq YAMLEq EqualError'),
      '!equal': formatted('NotEqual NotSame'),
      loose: formatted('EqualValues ElementsMatch'),
      near: formatted('InDelta InEpsilon WithinDuration'),
      wraps: formatted('ErrorIs'),
      partial: formatted('ErrorAs Eventually Regexp'),
      contains: formatted('Contains Subset ErrorContains'),
      '!contains': formatted('NotContains'),
      above: formatted('Greater'),
      atLeast: formatted('GreaterOrEqual'),
      below: formatted('Less'),
      atMost: formatted('LessOrEqual'),
      size: formatted('Len'),
      empty: formatted('Empty'),
      '!empty': formatted('NotEmpty'),
      zero: formatted('Zero'),
      '!zero': formatted('NotZero'),
      positive: formatted('Positive'),
      type: formatted('IsType'),
      null: formatted('Nil NoError NilError'),
      '!null': formatted('NotNil Error'),
      truthy: formatted('True Assert Check'),
      '!truthy': formatted('False'),
      throws: formatted('Panics PanicsWithValue PanicsWithError'),
      '!throws': formatted('NotPanics'),
      fail: formatted('Fail FailNow'),
    },
  },
};

export const GOMEGA: Framework = {
  when: /gomega/,
  fluent: { entry: /(^|\.)(Expect|Eventually|Consistently)$/, matchers: {} },
};
