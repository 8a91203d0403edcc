// The small project that the demo and the pictures are about. Its test of discounts is red.
export const SOURCE = 'src/cart/total.js';
export const SPEC = 'test/total.test.js';

export const SHOP = {
  'package.json': '{ "name": "shop", "scripts": { "test": "node --test" } }\n',
  'src/billing/fee.js': 'exports.fee = () => 3;\n',
  [SOURCE]: 'exports.total = (prices, discount) => prices.reduce((sum, price) => sum + price, 0);\n',
  [SPEC]: `const assert = require('node:assert/strict');
const { test } = require('node:test');
const { total } = require('../src/cart/total.js');

test('adds prices', () => {
  assert.equal(total([2, 5], 0), 7);
});

test('applies the discount', () => {
  assert.equal(total([60, 40], 10), 90);
});
`,
};
