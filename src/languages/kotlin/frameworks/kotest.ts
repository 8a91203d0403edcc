import type { Framework } from '../../../test-diff/assertions/framework.ts';

/** Also Kluent. `shouldBeNear` is how `shouldBe (7.0 plusOrMinus 0.1)` is lowered. */
export const KOTEST: Framework = {
  functions: {
    receiver: /^$/,
    matchers: {
      throws: 'shouldThrow shouldThrowExactly shouldThrowAny shouldThrowUnit shouldThrowWithMessage shouldThrowMessage',
      '!throws': 'shouldNotThrow shouldNotThrowAny',
    },
  },
  facets: { shouldHaveMessage: 'getMessage' },
  methods: {
    unlisted: /^should([A-Z]|$)/,
    matchers: {
      same: 'shouldBeSameInstanceAs',
      equal: 'shouldBe shouldBeEqual shouldBeEqualTo shouldEqual shouldBeExactly shouldHaveMessage',
      '!equal': 'shouldNotBe shouldNotBeEqual shouldNotBeEqualTo',
      exact: 'shouldEqualJson',
      loose: 'shouldBeEqualIgnoringCase shouldContainExactlyInAnyOrder',
      near: 'shouldBeNear',
      starts: 'shouldStartWith',
      ends: 'shouldEndWith',
      contains: 'shouldContain shouldInclude shouldContainKey shouldContainAll',
      '!contains': 'shouldNotContain shouldNotInclude shouldNotContainKey',
      matches: 'shouldMatch',
      oneOf: 'shouldBeIn shouldBeOneOf',
      positive: 'shouldBePositive',
      zero: 'shouldBeZero',
      above: 'shouldBeGreaterThan',
      atLeast: 'shouldBeGreaterThanOrEqual shouldBeGreaterThanOrEqualTo',
      below: 'shouldBeLessThan',
      atMost: 'shouldBeLessThanOrEqual shouldBeLessThanOrEqualTo',
      size: 'shouldHaveSize shouldHaveLength',
      empty: 'shouldBeEmpty',
      '!empty': 'shouldNotBeEmpty',
      type: 'shouldBeInstanceOf shouldBeTypeOf',
      true: 'shouldBeTrue',
      false: 'shouldBeFalse',
      null: 'shouldBeNull',
      '!null': 'shouldNotBeNull',
    },
  },
  groups: /^(assertSoftly|withClue)$/,
};
