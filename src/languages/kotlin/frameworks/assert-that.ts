import type { Fluent, Framework } from '../../../test-diff/assertions/framework.ts';
import { ASSERTJ } from '../../java/frameworks/assertj.ts';

const COMMON = ASSERTJ.fluent as Fluent;

/** assertk reads like AssertJ and Truth, and has these words besides. */
const FLUENT: Fluent = {
  ...COMMON,
  unlisted: /^(?!extracting$|using\w|prop$|transform$|index$|key$|message$|cause$|first$)/,
  words: { ...COMMON.words, single: 'takesOnlyItem' },
  matchers: {
    ...COMMON.matchers,
    contains: `${COMMON.matchers.contains} messageContains`,
    type: `${COMMON.matchers.type} hasClass`,
  },
};

export const ASSERT_THAT: Framework = {
  facets: { ...ASSERTJ.facets, message: 'getMessage', messageContains: 'getMessage' },
  fluent: FLUENT,
};

export const ASSERT_FAILURE: Framework = {
  ...ASSERT_THAT,
  fluent: { ...FLUENT, entry: /^assertFailure$/, throwingEntry: 'assertFailure' },
};
