import type { Framework } from '../../../test-diff/assertions/framework.ts';

/** Each function has a second form that takes a format, such as `Equalf`. */
const withFormatted = (names: string): string => `${names} ${names.replace(/\w+/g, '$&f')}`;

/** Also gotest.tools. */
export const TESTIFY: Framework = {
  when: /testify|gotest\.tools|\b(assert|require)\./,
  facets: { EqualError: 'Error', EqualErrorf: 'Error', ErrorContains: 'Error', ErrorContainsf: 'Error' },
  functions: {
    receiver: /^(\$\.)?(assert|require|Assert|Require|\$)(\.New)?\.$/,
    withTest: /^(assert|require)\.$/,
    madeUpTest: ['testing', 'testing.T'],
    expectedFirst: true,
    argumentsBeforeThrower: (matcher) => (matcher.includes('With') ? 1 : 0),
    matchers: {
      same: withFormatted('Same Exactly'),
      equal: withFormatted('Equal DeepEqual JSONEq YAMLEq EqualError'),
      '!equal': withFormatted('NotEqual NotSame'),
      loose: withFormatted('EqualValues ElementsMatch'),
      near: withFormatted('InDelta InEpsilon WithinDuration'),
      wraps: withFormatted('ErrorIs'),
      partial: withFormatted('ErrorAs Eventually Regexp'),
      contains: withFormatted('Contains Subset ErrorContains'),
      '!contains': withFormatted('NotContains'),
      above: withFormatted('Greater'),
      atLeast: withFormatted('GreaterOrEqual'),
      below: withFormatted('Less'),
      atMost: withFormatted('LessOrEqual'),
      size: withFormatted('Len'),
      empty: withFormatted('Empty'),
      '!empty': withFormatted('NotEmpty'),
      zero: withFormatted('Zero'),
      '!zero': withFormatted('NotZero'),
      positive: withFormatted('Positive'),
      type: withFormatted('IsType'),
      null: withFormatted('Nil NoError NilError'),
      '!null': withFormatted('NotNil Error'),
      truthy: withFormatted('True Assert Check'),
      '!truthy': withFormatted('False'),
      throws: withFormatted('Panics PanicsWithValue PanicsWithError'),
      '!throws': withFormatted('NotPanics'),
      fail: withFormatted('Fail FailNow'),
    },
  },
};
