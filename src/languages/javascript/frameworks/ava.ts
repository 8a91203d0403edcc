import type { Framework } from '../../../test-diff/assertions/framework.ts';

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
