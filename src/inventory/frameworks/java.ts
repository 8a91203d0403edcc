import type { Framework, Matchers } from './framework.ts';

const receiver = /^([\w.]*\bAssert(ions)?\.)?$/;
const matchers: Matchers = {
  same: 'assertSame',
  '!same': 'assertNotSame',
  equal: 'assertEquals assertArrayEquals assertIterableEquals',
  '!equal': 'assertNotEquals',
  null: 'assertNull',
  '!null': 'assertNotNull',
  truthy: 'assert assertTrue',
  '!truthy': 'assertFalse',
  type: 'assertInstanceOf',
  throws: 'assertThrows assertThrowsExactly expectThrows assertThatThrownBy',
  '!throws': 'assertDoesNotThrow',
  fail: 'fail',
};

export const JUNIT_4: Framework = {
  when: /\borg\.junit\.Assert\b|\bjunit\.framework\b/,
  functions: { receiver, matchers, expectedFirst: true, messageFirst: true },
};

export const JUNIT: Framework = {
  functions: { receiver, matchers, expectedFirst: true },
  skips: /^(Assumptions\.)?abort$|^(SkipException|TestAbortedException|AssumptionViolatedException)$/,
  skipsIf: /(^|\.)assumeFalse$/,
  skipsUnless: /(^|\.)assum(e(True|That|NotNull|NoException)?|ingThat)$/,
  inert: /^System\.(out|err)\.print\w*$|\.printStackTrace$/,
};

/** Also Truth, which reads alike. */
export const ASSERTJ: Framework = {
  fluent: {
    entry: /(^|\.)assertThat(ThrownBy|Code)?$|(^|\.)assert(WithMessage|_|About)\.that$/,
    filler: /^(as|describedAs|withFailMessage|overridingErrorMessage)$/,
    matchers: {
      same: 'isSameAs isSameInstanceAs',
      equal: 'isEqualTo containsExactly containsExactlyElementsOf containsExactlyElementsIn',
      '!equal': 'isNotEqualTo isNotSameAs isNotSameInstanceAs',
      loose: 'isEqualToIgnoringCase isEqualToIgnoringWhitespace containsExactlyInAnyOrder containsOnly',
      near: 'isCloseTo isWithin',
      exact: 'hasMessage inOrder',
      partial: 'hasMessageContaining hasMessageStartingWith',
      starts: 'startsWith',
      ends: 'endsWith',
      contains: 'contains containsAtLeast containsKey containsEntry containsAll',
      '!contains': 'doesNotContain doesNotContainKey',
      matches: 'matches containsMatch containsPattern',
      within: 'isIn isAnyOf',
      above: 'isGreaterThan',
      atLeast: 'isAtLeast isGreaterThanOrEqualTo',
      below: 'isLessThan',
      atMost: 'isAtMost isLessThanOrEqualTo',
      size: 'hasSize hasLength',
      empty: 'isEmpty',
      '!empty': 'isNotEmpty',
      type: 'isInstanceOf',
      true: 'isTrue',
      false: 'isFalse',
      null: 'isNull',
      '!null': 'isNotNull',
      vague: 'isPresent isNotBlank isPositive isNotZero',
    },
  },
};
