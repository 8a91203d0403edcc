// Short runs of chosen tests start an npm script without npm, where that comes to the same.
import { expect, test } from 'vitest';
import { aTest, CART, judged, SPEC, shop, withTask } from './shop.ts';

const NOTE_START = `require('node:fs').appendFileSync(process.env.HOME + '/starts', process.env.npm_execpath ? 'npm ' : 'direct ');`;
const NEEDS_VARIABLES = "assert.strictEqual(process.env.npm_package_version, '1.2.3');";

async function startsWith(scripts, files = {}) {
  const manifest = { name: 'shop', version: '1.2.3', scripts: { test: 'node --test', ...scripts } };
  const repo = withTask(shop({ 'package.json': manifest, ...files }, { test: 'npm test' }), { verify: 'npm test' });
  repo.replace(CART, 'sum + price', 'sum + Math.abs(price)');
  repo.append(SPEC, aTest('signs', `${NOTE_START} ${NEEDS_VARIABLES} assert.strictEqual(cart.total([-1]), 1);`));
  expect((await judged(repo)).done).toBe(true);
  return repo.read('../home/starts');
}

test('only the run of the whole suite goes through npm', async () => {
  expect(await startsWith({})).toBe('npm direct direct direct ');
});

test.each([
  ['a script before it', { pretest: 'node -e 0' }, {}],
  ['a shell of its own', {}, { '.npmrc': 'script-shell=/bin/sh\n' }],
])('every run does if the test script has %s', async (_, scripts, files) => {
  expect(await startsWith(scripts, files)).toBe('npm npm npm npm ');
});
