import type { Framework, Matchers } from '../../test-diff/assertions/framework.ts';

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
  groups: /^(Assertions\.)?assertAll$/,
  inert: /^System\.(out|err)\.print\w*$|\.printStackTrace$/,
};

/** Also Truth, which reads alike. */
export const ASSERTJ: Framework = {
  facets: {
    hasMessage: 'getMessage',
    hasMessageThat: 'getMessage',
    hasMessageContaining: 'getMessage',
    hasMessageStartingWith: 'getMessage',
    hasCauseThat: 'getCause',
    hasToString: 'toString',
  },
  fluent: {
    entry: /(^|\.)assertThat(ThrownBy|Code|ExceptionOfType)?$|(^|\.)assert(WithMessage|_|About)\.that$/,
    filler: /^(as|describedAs|withFailMessage|overridingErrorMessage)$/,
    matchers: {
      same: 'isSameAs isSameInstanceAs',
      equal: 'isEqualTo containsExactlyElementsOf containsExactlyElementsIn hasMessage hasToString',
      sequence: 'containsExactly',
      '!equal': 'isNotEqualTo isNotSameAs isNotSameInstanceAs',
      loose: 'isEqualToIgnoringCase isEqualToIgnoringWhitespace containsExactlyInAnyOrder containsOnly',
      near: 'isCloseTo isWithin',
      exact: 'inOrder',
      partial: 'containsAnyOf containsAnyIn',
      starts: 'startsWith hasMessageStartingWith',
      ends: 'endsWith',
      contains: 'contains containsAtLeast containsKey containsEntry containsAll hasMessageContaining',
      '!contains': 'doesNotContain doesNotContainKey',
      matches: 'matches containsMatch containsPattern',
      oneOf: 'isIn isAnyOf',
      between: 'isBetween',
      positive: 'isPositive',
      zero: 'isZero',
      '!zero': 'isNotZero',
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
      vague: 'isPresent isNotBlank',
    },
  },
};
