// The full check agrees with the static one where the source explains a change to the tests.
import { expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { ADDS, aTest, CART, HEAD, judged, SPEC, shop } from './shop.ts';

test('a renamed function, with its tests, is no finding', async () => {
  const repo = shop({ [SPEC]: HEAD + ADDS }, { test: 'node --test', mutate: 'off' });
  expect((await judged(repo.replace(CART, 'total', 'subtotal').replace(SPEC, 'total', 'subtotal'))).rules).toEqual([]);
});

test('a removed function, with its test, is one warning', async () => {
  const [code, spec] = ['exports.legacy = () => 1;\n', aTest('is old', 'assert.strictEqual(cart.legacy(), 1);')];
  const repo = shop({ [SPEC]: HEAD + ADDS + spec }, { test: 'node --test', mutate: 'off' });
  repo.append(CART, code).commit().sh('git branch -f main HEAD');
  expect((await judged(repo.replace(CART, code, '').replace(SPEC, spec, ''))).rules).toEqual(['test.removed warning']);
});

test.each([
  ['test/inputs/red.test.js', 'test/inputs/**', 'pass'],
  ['test/inputs/red.test.js', 'test/other/**', 'review'],
  ['test/e2e/red.test.js', 'test/e2e/**', 'review'],
])('to delete %s where the runner leaves out %s gives %s', async (path, excluded, verdict) => {
  const repo = repository({
    'package.json': { scripts: { test: 'vitest run' } },
    'vitest.config.js': `export default { test: { exclude: ['${excluded}'] } };\n`,
    [path]: "test('is red', () => expect(run()).toBe(2));\n",
  });
  repo.sh(`rm ${path}`);
  expect((await judged(repo, { checkMode: 'static' })).verdict).toBe(verdict);
});
