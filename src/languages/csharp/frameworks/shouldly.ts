import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const SHOULDLY: Framework = {
  functions: {
    receiver: /^Should\.$/,
    matchers: { throws: 'Throw ThrowAsync', '!throws': 'NotThrow NotThrowAsync' },
  },
  methods: {
    unlisted: /^Should[A-Z]/,
    matchers: {
      same: 'ShouldBeSameAs',
      equal: 'ShouldBe ShouldEqual',
      '!equal': 'ShouldNotBe',
      loose: 'ShouldBeEquivalentTo',
      starts: 'ShouldStartWith',
      ends: 'ShouldEndWith',
      contains: 'ShouldContain ShouldContainKey',
      '!contains': 'ShouldNotContain ShouldNotContainKey',
      matches: 'ShouldMatch',
      oneOf: 'ShouldBeOneOf',
      between: 'ShouldBeInRange',
      above: 'ShouldBeGreaterThan',
      atLeast: 'ShouldBeGreaterThanOrEqualTo',
      below: 'ShouldBeLessThan',
      atMost: 'ShouldBeLessThanOrEqualTo',
      empty: 'ShouldBeEmpty',
      '!empty': 'ShouldNotBeEmpty ShouldNotBeNullOrEmpty',
      type: 'ShouldBeOfType ShouldBeAssignableTo',
      true: 'ShouldBeTrue',
      false: 'ShouldBeFalse',
      null: 'ShouldBeNull',
      '!null': 'ShouldNotBeNull',
      throws: 'ShouldThrow ShouldThrowAsync',
      '!throws': 'ShouldNotThrow',
    },
  },
};
