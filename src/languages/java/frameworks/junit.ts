import type { Framework, Functions, Matchers } from '../../../test-diff/assertions/framework.ts';

const MATCHERS: Matchers = {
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

const FUNCTIONS: Functions = {
  receiver: /^([\w.]*\bAssert(ions)?\.)?$/,
  matchers: MATCHERS,
  expectedFirst: true,
  takesTolerance: ['assertEquals'],
  argumentsBeforeThrower: (matcher) => (matcher.includes('Throws') ? 1 : 0),
};

/** Up to version 4, a message comes first. */
export const JUNIT_4: Framework = {
  when: /\borg\.junit\.Assert\b|\bjunit\.framework\b/,
  functions: { ...FUNCTIONS, messageFirst: true },
};

/** Also TestNG. */
export const JUNIT: Framework = {
  functions: FUNCTIONS,
  skips: /^(Assumptions\.)?abort$|^(SkipException|TestAbortedException|AssumptionViolatedException)$/,
  skipsIf: /(^|\.)assumeFalse$/,
  skipsUnless: /(^|\.)assum(e(True|That|NotNull|NoException)?|ingThat)$/,
  groups: /^(Assertions\.)?assertAll$/,
  inert: /^System\.(out|err)\.print\w*$|\.printStackTrace$/,
};
