import type { Framework, Matchers } from '../../test-diff/assertions/framework.ts';

/** Also vitest, jasmine and Bun. */
export const JEST: Framework = {
  fluent: {
    entry: /^(\$\.)?(expect|expectAsync|expect\.(soft|poll|element))$/,
    unlisted: /^to[A-Z]/,
    matchers: {
      same: 'toBe toStrictEqual',
      equal: 'toEqual toMatchInlineSnapshot',
      near: 'toBeCloseTo',
      snapshot: 'toMatchSnapshot toMatchFileSnapshot',
      called: 'toHaveBeenCalled toBeCalled',
      calledOnce: 'toHaveBeenCalledOnce',
      calledTimes: 'toHaveBeenCalledTimes toBeCalledTimes',
      calledWith: 'toHaveBeenCalledWith toBeCalledWith',
      calledOnceWith: 'toHaveBeenCalledExactlyOnceWith toHaveBeenCalledOnceWith',
      lastCalledWith: 'toHaveBeenLastCalledWith lastCalledWith',
      contains: 'toContain toContainEqual toMatchObject',
      property: 'toHaveProperty',
      matches: 'toMatch',
      within: 'toBeOneOf',
      above: 'toBeGreaterThan',
      atLeast: 'toBeGreaterThanOrEqual',
      below: 'toBeLessThan',
      atMost: 'toBeLessThanOrEqual',
      size: 'toHaveLength toHaveSize',
      type: 'toBeInstanceOf toBeTypeOf',
      true: 'toBeTrue',
      false: 'toBeFalse',
      null: 'toBeNull',
      undefined: 'toBeUndefined',
      truthy: 'toBeTruthy toHaveReturned',
      '!truthy': 'toBeFalsy',
      exists: 'toBeDefined',
      throws: 'toThrow toThrowError toThrowErrorMatchingInlineSnapshot toThrowErrorMatchingSnapshot',
    },
  },
  functions: { receiver: /^(expect\.)?$/, matchers: { plan: 'assertions hasAssertions', fail: 'fail unreachable' } },
  awaited: /^(resolves|rejects|poll|expectAsync)$/,
  skips: /^(this\.skip|pending|\$\.(skip|todo)|\$\.\w+\.skip)$/,
  inert: /^(console\.\w+|\$\.(diagnostic|log|timeout|end)|this\.(timeout|slow)|(jest|test)\.setTimeout|test\.slow)$/,
};

/** With the matchers of jest-dom. */
export const TESTING_LIBRARY: Framework = {
  when: /testing-library|\bscreen\./,
  fluent: {
    entry: /^expect$/,
    unlisted: /^$/,
    matchers: { truthy: 'toBeInTheDocument', contains: 'toHaveTextContent' },
  },
  queries: /^(get|find)(All)?By[A-Z]/,
  groups: /^waitFor$/,
  awaited: /^waitFor$/,
};

export const PLAYWRIGHT: Framework = {
  when: /playwright|\bpage\b/,
  fluent: {
    entry: /^expect(\.soft)?$/,
    unlisted: /^$/,
    matchers: {
      text: 'toHaveText toHaveValue toHaveURL toHaveTitle',
      size: 'toHaveCount',
      contains: 'toContainText',
      truthy: 'toBeVisible',
      '!truthy': 'toBeHidden',
      exists: 'toBeAttached',
    },
  },
  awaited:
    /^(toHave(Text|Value|URL|Title|Count|Attribute|Class|CSS|Screenshot)|toContainText|toBe(Visible|Hidden|Attached|Checked|Enabled|Disabled|OK)|toPass)$/,
  skipsIf: /^(test|test\.info|\$)\.(skip|fixme)$|^test\.fail$/,
  groups: /^test\.step$/,
};

/** Also should.js, expect.js and Cypress, which read alike. */
export const CHAI: Framework = {
  fluent: {
    entry: /^(chai\.)?expect$|(^|\.)should$/,
    filler: /^(to|be|been|is|that|which|and|has|have|with|at|of|same|but|does|still|also|a|an|deep|eventually)$/,
    matchers: {
      same: 'equal equals eq exactly',
      equal: 'eql eqls',
      near: 'closeTo approximately',
      contains: 'include includes contain contains containEql',
      property: 'property',
      between: 'within',
      calledWith: 'calledWith calledWithExactly',
      calledTimes: 'callCount',
      matches: 'match matches',
      within: 'oneOf',
      above: 'above gt greaterThan',
      atLeast: 'least gte',
      below: 'below lt lessThan',
      atMost: 'most lte',
      size: 'length lengthOf',
      type: 'a an instanceof instanceOf Array Boolean Function Number Object String',
      throws: 'throw throws rejectedWith',
    },
    properties: {
      true: 'true',
      false: 'false',
      null: 'null',
      undefined: 'undefined',
      empty: 'empty',
      truthy: 'ok',
      called: 'called',
      calledOnce: 'calledOnce',
      exact: 'calledTwice NaN',
      exists: 'exist fulfilled',
      throws: 'rejected',
    },
  },
  awaited: /^(eventually|rejected|rejectedWith|fulfilled)$/,
};

export const SINON: Framework = {
  when: /sinon/,
  functions: {
    receiver: /^(sinon\.)?assert\.$/,
    matchers: {
      called: 'called',
      '!called': 'notCalled',
      calledOnce: 'calledOnce',
      calledTimes: 'callCount',
      calledWith: 'calledWith calledWithExactly',
      calledOnceWith: 'calledOnceWithExactly',
    },
  },
};

const ASSERT_MATCHERS: Matchers = {
  same: 'strictEqual deepStrictEqual',
  '!same': 'notStrictEqual notDeepStrictEqual',
  loose: 'equal deepEqual',
  '!loose': 'notEqual notDeepEqual',
  near: 'closeTo approximately',
  contains: 'include deepInclude partialDeepStrictEqual',
  '!contains': 'notInclude',
  matches: 'match',
  '!matches': 'doesNotMatch notMatch',
  above: 'isAbove',
  below: 'isBelow',
  size: 'lengthOf',
  type: 'instanceOf typeOf',
  true: 'isTrue',
  false: 'isFalse',
  null: 'isNull',
  truthy: 'assert strict ok isOk',
  '!truthy': 'ifError notOk isNotOk',
  exists: 'exists isDefined isNotNull',
  throws: 'throws rejects',
  '!throws': 'doesNotThrow doesNotReject',
  fail: 'fail',
};

/** `node:assert`, and chai's interface of the same name. */
export const NODE_ASSERT: Framework = {
  functions: {
    receiver: /^((chai\.|\$\.)?assert(\.strict)?\.|chai\.|assert\.|)$/,
    strict: /strict/,
    matchers: ASSERT_MATCHERS,
  },
  awaited: /^(rejects|doesNotReject)$/,
  subtests: /^\$\.test$/,
};

/** It wraps node:test's context in one that has all of `node:assert`. */
export const TSPL: Framework = {
  when: /tspl/,
  functions: { receiver: /^(tspl|t)\.$/, matchers: ASSERT_MATCHERS },
};

/** Also tape and tap. */
export const AVA: Framework = {
  when: /\bt\.\w+\(/,
  functions: {
    receiver: /^(\$|t)\.$/,
    matchers: {
      same: 'is equal strictEqual strictSame deepEqual',
      '!same': 'not notEqual notDeepEqual',
      loose: 'same looseEqual',
      snapshot: 'snapshot matchSnapshot',
      contains: 'like has',
      matches: 'regex',
      '!matches': 'notRegex',
      true: 'true',
      false: 'false',
      truthy: 'truthy assert ok pass',
      '!truthy': 'falsy notOk error ifError',
      throws: 'throws throwsAsync rejects',
      '!throws': 'notThrows notThrowsAsync doesNotThrow',
      plan: 'plan',
      fail: 'fail',
    },
  },
  awaited: /^(throwsAsync|notThrowsAsync)$/,
};

export const SUPERTEST: Framework = { request: 'expect' };
