// A small project under node:test, judged in this process.
import { check } from '../../src/gate/check.ts';
import { adoptEnvironment } from '../runners/checkout.ts';
import { repository } from '../support/repo.ts';

export const CART = 'src/cart.js';
export const SPEC = 'test/cart.test.js';
export const TOTAL = 'exports.total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n';
export const BROKEN_TOTAL = TOTAL.replace('price, 0', 'price, 1');
export const HEAD = `const assert = require('node:assert');
const { test } = require('node:test');
const cart = require('../src/cart.js');
`;

export const aTest = (title, body) => `\ntest('${title}', (t) => {\n  ${body}\n});\n`;
export const ADDS = aTest('adds', 'assert.strictEqual(cart.total([3, 4]), 7);');

export function shop(files = {}, policy = {}) {
  return repository({
    '.agent-gate/config.yaml': { test: 'node --test', mutate: 'off', ...policy },
    [CART]: TOTAL,
    [SPEC]: HEAD + ADDS,
    ...files,
  });
}

export function withTask(repo, task = {}) {
  return repo.freeze({ tasks: [{ scope: ['src/**'], verify: 'node --test', proof: 'test', ...task }] });
}

/** The report, with `rules` as "rule level". */
export async function judged(repo, request = {}) {
  adoptEnvironment(repo.env);
  const report = await check({ cwd: repo.dir, base: 'main', checkMode: 'full', ...request });
  return { ...report, rules: report.findings.map(({ rule, level }) => `${rule} ${level}`) };
}
