// The tutorial and the guides, run as they are written.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT, repository, scratch } from '../support/repo.ts';

const POLICY = '.agent-gate/config.yaml';

function fencesOf(page) {
  const text = readFileSync(join(PROJECT, 'docs', page), 'utf8');
  return Array.from(text.matchAll(/^```(.*?)\n(.*?)^```$/gms), ([, kind, body]) => ({ kind, body }));
}
const fence = (page, wanted) => fencesOf(page).find(({ kind }) => kind === wanted).body;
const patternOf = (shown) => RegExp(`^${shown.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('…', '\\S*')}`, 'm');

const spec = (imported, assertion) => `const assert = require('node:assert/strict');
const { test } = require('node:test');
const unit = require('${imported}');
test(${JSON.stringify(assertion)}, () => assert.equal(${assertion}));
`;

test('the tutorial prints what it shows', () => {
  const fences = fencesOf('tutorial.md');
  const steps = fences.map(({ kind, body }) => (kind === 'sh' ? `echo '#step'\n${body}` : ''));
  const outputs = scratch()
    .sh(`set -e\n${steps.join('')}`)
    .split('#step\n');
  let step = 0;
  for (const { kind, body } of fences) {
    if (kind === 'sh') step++;
    else expect(outputs[step]).toMatch(patternOf(body.trimEnd()));
  }
  expect(outputs.join('')).toContain('Exit code 1');
});

test("in a monorepo, a task is proven by its package, and stopped when it breaks another one's test", () => {
  const manifest = (name, more) => JSON.stringify({ name, version: '1.0.0', ...more });
  const total = (body) => `exports.total = (price, discount = 0) => ${body};\n`;
  const repo = repository({
    [POLICY]: fence('monorepo.md', 'yaml policy'),
    '.gitignore': 'node_modules\nbuilt.js\n',
    'package.json': manifest('shop', { workspaces: ['packages/*'] }),
    'packages/cart/package.json': manifest('cart', {
      main: 'built.js',
      scripts: { build: 'cp total.js built.js', test: 'node --test' },
    }),
    'packages/cart/total.js': total('price'),
    'packages/till/package.json': manifest('till', { scripts: { test: 'node --test' } }),
    'packages/till/till.test.js': spec('cart', 'unit.total(5), 5'),
  });
  repo.sh(`mkdir node_modules && ln -s ../packages/cart node_modules\n${fence('monorepo.md', 'sh')}`);
  repo.commit().write({
    '.changeset/discount.md': 'Discounts\n',
    'packages/cart/total.js': total('price - discount'),
    'packages/cart/total.test.js': spec('./built.js', 'unit.total(100, 10), 90'),
  });
  expect(JSON.parse(repo.sh('agent-gate check --format json')).done).toBe(true);

  repo.write('packages/cart/total.js', total('price - (discount || 1)'));
  expect(repo.run('agent-gate check').stdout).toContain('✗ verify.failed');
});

test("a database's address is copied, and each run resets the database", () => {
  const store = `const { readFileSync } = require('node:fs');
exports.columns = () => readFileSync(readFileSync('.env', 'utf8'), 'utf8');\n`;
  const repo = repository({
    [POLICY]: fence('database.md', 'yaml policy'),
    '.gitignore': '.env\n',
    'package.json': JSON.stringify({ scripts: { 'db:reset': 'cp schema.sql "$(cat .env)"', test: 'node --test' } }),
    'schema.sql': 'id',
    'store.js': store,
    'store.test.js': spec('./store.js', "unit.columns().split(' ')[0], 'id'"),
  });
  repo.write('.env', repo.path('../database'));
  expect(repo.run(fence('database.md', 'sh')).stdout).toMatch(/✓ commands.results +node:test reported 1 test\./);

  repo.write({ 'schema.sql': 'id price', 'price.test.js': spec('./store.js', "unit.columns(), 'id price'") });
  expect(repo.run('agent-gate check')).toMatchObject({ status: 0 });
});

test('another CI system judges a detached commit, whatever else its job has written', () => {
  const origin = repository({
    [POLICY]: 'require_contract: { branches: [bot/**] }\n',
    'a.test.js': spec('node:path', "unit.basename('a/b'), 'b'"),
  });
  origin.write('README.md', 'A shop\n').commit();
  origin.sh('git clone --quiet --single-branch . ../job && git -C ../job switch --quiet --detach');
  const job = origin.at('../job').write('a.test.js', '');
  const statusOf = (SOURCE) => job.run(fence('other-ci.md', 'sh'), { env: { TARGET: 'main', SOURCE } }).status;
  expect([statusOf('agent/work'), statusOf('bot/work')]).toEqual([0, 1]);
});
