import { expect, test } from 'vitest';
import { mayChange } from '../../../src/rules/may-change.ts';

const PATH = 'test/cart.test.js';

test.each([
  [['test/**'], 'cart > adds', true],
  [['test/**'], undefined, true],
  [['test/shelf*'], 'cart > adds', false],
  [[`${PATH}::adds`], 'cart > adds', true],
  [[`${PATH}::adds`], 'cart > adds prices', false],
  [[`${PATH}::adds`], undefined, false],
  [[`${PATH}::cart`], 'cart > adds', true],
  [[`${PATH}::cart adds`], 'cart > adds', true],
  [[`${PATH}::cart::adds`], 'cart > adds', true],
  [['test/**', `!${PATH}::adds`], 'cart > adds', false],
  [['test/**', `!${PATH}::adds`], 'cart > counts', true],
  [['test/**', `!${PATH}::adds`], undefined, false],
])('may_change %j covers %j: %s', (entries, title, covered) => {
  expect(mayChange({ mayChange: entries })(PATH, title)).toBe(covered);
});
