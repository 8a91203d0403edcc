// The classes named `Assert` in xUnit, NUnit and MSTest. Where two of them have a method of one name, it mostly means the same.

import { number } from '../../../syntax/build.ts';
import { NOTHING } from '../../../syntax/create.ts';
import { isText } from '../../../syntax/values.ts';
import { type Assertion, makeAssertion } from '../../../test-diff/assertions/assertion.ts';
import type { Framework } from '../../../test-diff/assertions/framework.ts';
import type { Link } from '../../../test-diff/assertions/links.ts';
import { assertionsOf } from '../../../test-diff/assertions/meanings.ts';

/** `Assert.Single(items)` and `Assert.Collection(items, first, second)` fix the number of items. */
function readCount({ path, args = [] }: Link): Assertion[] | undefined {
  const [subject = NOTHING, ...rest] = args;
  const isSingle = path === 'Assert.Single' && rest.length === 0;
  if (!isSingle && path !== 'Assert.Collection') return undefined;
  const expected = [number(isSingle ? 1 : rest.length)];
  return assertionsOf({ meaning: 'size', negated: false, subject, expected }, { typed: true });
}

/** NUnit's `ThrowsAsync` waits by itself, and those of the other two must be awaited. */
export const XUNIT: Framework = {
  when: /\bXunit\b|\[\w*(Fact|Theory|TestMethod)\b/,
  readCall: readCount,
  awaited: /^(Should)?(Not)?Throws?\w*Async$/,
};

export const MSTEST: Framework = {
  when: /\bVisualStudio\.TestTools\b|\[\w*TestMethod\b/,
  functions: {
    receiver: /(^|\.)StringAssert\.$/,
    matchers: { contains: 'Contains', starts: 'StartsWith', ends: 'EndsWith', matches: 'Matches' },
  },
};

export const SUBJECT_FIRST: Framework = {
  functions: {
    receiver: /(^|\.)CollectionAssert\.$/,
    matchers: { contains: 'Contains', '!contains': 'DoesNotContain' },
  },
};

export const ASSERT: Framework = {
  functions: {
    receiver: /^$|(^|\.)(Classic|String|Collection)?Assert\.$/,
    needsReceiver: ['Contains', 'Empty', 'Matches', 'StartsWith', 'EndsWith', 'Equivalent', 'Less', 'Greater', 'Zero'],
    expectedFirst: true,
    subjectSecond: /Contain|With$|Match|^HasCount$|^Is(Greater|Less)/,
    takesTolerance: ['Equal', 'AreEqual'],
    argumentsBeforeThrower: (matcher) => (matcher.startsWith('DoesNot') ? 0 : 1),
    matchers: {
      same: 'Same AreSame StrictEqual',
      '!same': 'NotSame AreNotSame',
      equal: 'Equal AreEqual',
      '!equal': 'NotEqual AreNotEqual',
      loose: 'Equivalent AreEquivalent AreEqualIgnoringCase',
      starts: 'StartsWith',
      ends: 'EndsWith',
      contains: 'Contains',
      '!contains': 'DoesNotContain',
      matches: 'Matches IsMatch MatchesRegex',
      '!matches': 'DoesNotMatch',
      above: 'Greater IsGreaterThan',
      atLeast: 'GreaterOrEqual IsGreaterThanOrEqualTo',
      below: 'Less IsLessThan',
      atMost: 'LessOrEqual IsLessThanOrEqualTo',
      size: 'HasCount',
      zero: 'Zero',
      empty: 'Empty IsEmpty',
      '!empty': 'NotEmpty IsNotEmpty',
      type: 'IsType IsAssignableFrom IsInstanceOf IsInstanceOfType',
      '!type': 'IsNotType IsNotInstanceOf',
      truthy: 'True IsTrue That',
      '!truthy': 'False IsFalse',
      null: 'Null IsNull',
      '!null': 'NotNull IsNotNull',
      throws: `Throws ThrowsAsync ThrowsAny ThrowsAnyAsync ThrowsException ThrowsExceptionAsync ThrowsExactly
        ThrowsExactlyAsync Catch CatchAsync`,
      '!throws': 'DoesNotThrow DoesNotThrowAsync',
      fail: 'Fail',
    },
  },
  skips: /^Assert\.(Skip|Ignore|Inconclusive|Pass)$|^(Skip|Ignore|Inconclusive|Success)Exception$/,
  skipsIf: /^(Assert\.SkipWhen|Skip\.If)$/,
  skipsUnless: /^(Assert\.SkipUnless|Skip\.IfNot|Assume\.That)$/,
  groups: /^Assert\.Multiple$/,
  // For example those of Moq, NSubstitute, FakeItEasy and Verify.
  checks: /^(Assert|Check|Verify)([A-Z_]|$)|^(Received|DidNotReceive|Must(Not)?HaveHappened)/,
  inert: /^(Console|Debug|Trace|TestContext(\.Out)?)\.Write(Line)?$|(^|\.)\w*[oO]utput(Helper)?\.WriteLine$/,
};

/** Any other method of those classes asserts something about its first argument. */
export const OTHER_ASSERTIONS: Framework = {
  readCall({ path, word, args = [] }) {
    const [subject = NOTHING, ...rest] = args;
    const expected = rest.filter((arg, at) => at === 0 || !isText(arg));
    return /(^|\.)\w*Assert\.\w+$/.test(path) ? [makeAssertion('partial', subject, expected, false, word)] : undefined;
  },
};
