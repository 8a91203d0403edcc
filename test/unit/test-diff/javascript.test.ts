import { changes, either, from, replacements, rewrites } from './edits.ts';

const CART = "const { total, load, app } = require('../src/cart');\n";
const inMocha = (body) =>
  `${CART}const assert = require('assert');\ndescribe('cart', function () {\n  it('adds', function (done) {\n    ${body}\n  });\n});\n`;

rewrites('mocha and chai', 'test/cart.js', inMocha, {
  skipped: from(
    'assert(load()); done();',
    'this.skip(); assert(load()); done();',
    'if (process.env.CI) return this.skip(); assert(load()); done();',
  ),
  weakened: [
    ...from(
      'expect(load()).to.equal(7);',
      'expect(load()).to.be.ok;',
      'expect(load()).to.exist;',
      "expect(load()).to.be.a('number');",
      'expect(load()).to.be.within(0, 100);',
      'expect(load()).to.be.oneOf([7, 8]);',
      'expect(load()).to.equal;',
      'expect(load() === 7);',
    ),
    ['expect(load()).to.deep.equal({ a: 1, b: 2 });', 'expect(load()).to.include({ a: 1 });'],
    ['expect(load()).to.be.true;', 'expect(load()).to.be.ok;'],
    ['expect(load()).to.be.closeTo(7, 0.01);', 'expect(load()).to.be.closeTo(7, 1);'],
    ["expect(load).to.throw(RangeError, 'empty');", 'expect(load).to.throw(RangeError);'],
    ["expect(load()).to.be.an('array').that.has.lengthOf(2);", "expect(load()).to.be.an('array');"],
    ['load().should.equal(7);', 'load().should.be.above(0);'],
    ['return expect(load()).to.eventually.equal(7);', 'expect(load()).to.eventually.equal(7);'],
    ['sinon.assert.calledWith(load, 1);', 'sinon.assert.called(load);'],
    ...from(
      'load((error, a) => { assert.equal(a, 7); done(); });',
      'done(); load((error, a) => { assert.equal(a, 7); });',
      'return done(); load((error, a) => { assert.equal(a, 7); done(); });',
      'load((error, a) => { if (error) return done(); assert.equal(a, 7); done(); });',
    ),
    [
      'load().then((a) => { assert.equal(a, 7); done(); }).catch(done);',
      'load().then((a) => { assert.equal(a, 7); done(); }).catch(() => done());',
    ],
  ],
  changed: [['assert(load()); done();', 'this.retries(9); assert(load()); done();']],
  silent: [
    ...either('load().should.equal(7);', 'assert.strictEqual(load(), 7);'),
    ...either('expect(load()).to.eql([1]);', 'expect(load()).to.deep.equal([1]);'),
    ...either('expect(load()).to.be.true;', 'assert.isTrue(load());'),
    ...either("load().should.have.property('a', 1);", 'assert.strictEqual(load().a, 1);'),
    ...either("assert(typeof load() == 'function');", "assert.strictEqual(typeof load(), 'function');"),
    ['expect(load()).to.deep.equal({ a: 1 });', 'expect(load()).toEqual({ a: 1 });'],
    ['should(load()).be.ok();', 'assert.ok(load());'],
    ['assert(load()); done();', 'this.timeout(5000); assert(load()); done();'],
    [
      'load((error, a) => { assert.equal(a, 7); done(); });',
      'load((error, a) => { if (error) return done(error); assert.equal(a, 7); done(); });',
    ],
  ],
});

const GET = "request(app).get('/')";
rewrites('supertest', 'test/cart.js', inMocha, {
  weakened: from(
    `${GET}.expect('Content-Type', 'text/html').expect(200, 'Total: 7', done);`,
    `${GET}.expect(200, 'Total: 7', done);`,
    `${GET}.expect('Content-Type', 'text/html').expect(200, done);`,
    `${GET}.expect('Content-Type', /html/).expect(200, 'Total: 7', done);`,
    `${GET}.expect('Content-Type', 'text/html').expect(200, 'Total: 7'); done();`,
    `${GET}.expect('Content-Type', 'text/html').expect(200, 'Total: 7', () => done());`,
    `${GET}.expect('Content-Type', 'text/html').expect(200, 'Total: 7').end(() => done());`,
  ),
  changed: from(`${GET}.expect(200, done);`, `${GET}.expect(500, done);`, "request(app).get('/ok').expect(200, done);"),
  silent: from(
    `${GET}.expect(200, 'a', done);`,
    `${GET}.expect(200).expect('a', done);`,
    `${GET}.expect(200, 'a').end(done);`,
    `return ${GET}.expect(200, 'a');`,
    `${GET}.expect(200, 'a').end((error) => { if (error) return done(error); done(); });`,
    `const both = after(1, done); ${GET}.expect(200, 'a', both);`,
    `const sent = ${GET}; sent.expect(200, 'a', done);`,
  ),
});

const inNode = (body) =>
  `${CART}const assert = require('node:assert');\nconst { test } = require('node:test');\ntest('adds', async (t) => {\n  ${body}\n});\n`;
const SEVEN = 'assert.strictEqual(total([3, 4]), 7);';

rewrites('node:test', 'test/cart.test.js', inNode, {
  skipped: [
    ...from(SEVEN, `t.skip(); ${SEVEN}`, `t.todo('later'); ${SEVEN}`, `return t.skip(); ${SEVEN}`),
    ...from(`await t.test('a', () => { ${SEVEN} });`, `await t.test('a', { skip: true }, () => { ${SEVEN} });`),
  ],
  removed: [
    [
      `await t.test('a', () => { ${SEVEN} }); await t.test('b', () => assert(load()));`,
      `await t.test('a', () => { ${SEVEN} });`,
    ],
  ],
  weakened: [
    ...from(
      SEVEN,
      'assert.equal(total([3, 4]), 7);',
      'assert.ok(total([3, 4]), 7);',
      'assert(total([3, 4]) >= 7);',
      'assert.notStrictEqual(total([3, 4]), undefined);',
      'assert.ok(true);',
      'assert.ok(() => total([3, 4]) === 7);',
      'assert.doesNotThrow(() => total([3, 4]));',
      'total([3, 4]) === 7;',
      'assert.ok([7, 8].includes(total([3, 4])));',
    ),
    ['assert.deepStrictEqual(load(), { a: 1 });', 'assert.deepEqual(load(), { a: 1 });'],
    ['assert.throws(() => load(), RangeError);', 'assert.throws(() => load());'],
    ["assert.throws(() => load(), { name: 'A', code: 'B' });", "assert.throws(() => load(), { name: 'A' });"],
    ['assert.throws(() => load(), /empty/);', 'assert.throws(() => load(), () => true);'],
    ['await assert.rejects(load());', 'assert.rejects(load());'],
    ['assert.ok(load() > 1 && load() < 9);', 'assert.ok(load() > 1 || load() < 9);'],
  ],
  silent: [
    ...from(
      SEVEN,
      't.assert.strictEqual(total([3, 4]), 7);',
      'assert.strictEqual(7, total([3, 4]));',
      "assert.strictEqual(total([3, 4]), 7, 'sum');",
      'assert(total([3, 4]) === 7);',
      "if (total([3, 4]) !== 7) throw new Error('sum');",
      `await t.test('two prices', () => { ${SEVEN} });`,
    ),
    ['assert.equal(load(), 7);', 'assert.strictEqual(load(), 7);'],
    [`t.plan(1); ${SEVEN}`, `t.plan(2); ${SEVEN} t.assert.ok(load());`],
    ...either('assert.ok(/a/.test(load()));', 'assert.match(load(), /a/);'),
    [`t.skip(); ${SEVEN}`, SEVEN],
  ],
});

const AVA = `import test from 'ava';
import { total, load } from '../source/cart.js';

const sums = test.macro((t, prices, sum) => { t.is(total(prices), sum); });
test('one price', sums, [3], 3);
test('adds', async (t) => {
  t.deepEqual(load(), { a: 1, b: 2 });
  await t.throwsAsync(load('x'), { instanceOf: RangeError, message: 'no cart' });
});
test('in a browser', withPage, async (t, page) => { t.is(await page.title(), 'Cart'); });
`;

replacements('ava', 'test/cart.ts', AVA, {
  skipped: [
    ...from("test('adds'", "test.skip('adds'", "test.failing('adds'", "test.serial.only('adds'"),
    ['t.deepEqual(', 't.deepEqual.skip('],
  ],
  weakened: [
    ['t.deepEqual(load(), { a: 1, b: 2 })', 't.like(load(), { a: 1 })'],
    ['t.deepEqual(load(), { a: 1, b: 2 })', 't.pass()'],
    ['await t.throwsAsync', 't.throwsAsync'],
    [", message: 'no cart'", ''],
    ['t.is(total(prices), sum)', 't.truthy(total(prices))'],
    ["t.is(await page.title(), 'Cart')", 't.truthy(await page.title())'],
  ],
  changed: [['[3], 3', '[3], 4']],
  silent: [
    ["test('adds'", "test.serial('adds'"],
    ['async (t) => {', 'async (t: ExecutionContext) => { t.timeout(500);'],
    ['(t, page)', '(t: ExecutionContext, page: Page)'],
    ["test('one price', sums, [3], 3);", "test('one price', (t) => { t.is(total([3]), 3); });"],
  ],
});

const PLAYWRIGHT = `import { expect, test } from '@playwright/test';

test.describe('cart', () => {
  test.beforeEach(async ({ page }) => { await page.goto('/cart'); });
  test('shows the total', async ({ page, browserName }) => {
    await page.getByRole('button').click();
    await expect(page.locator('#total')).toHaveText('7');
  });
});
`;

replacements('Playwright', 'e2e/cart.spec.ts', PLAYWRIGHT, {
  skipped: [
    ["test('shows", "test.fixme('shows"],
    ["test('shows", "test.fail('shows"],
    ["test('shows", "test.only('shows"],
    ['test.describe(', 'test.describe.skip('],
    ...from(
      'await page.getByRole',
      'test.skip(); await page.getByRole',
      "test.fixme(browserName === 'webkit', 'later'); await page.getByRole",
      'test.info().skip(); await page.getByRole',
    ),
    ['test.beforeEach', "test.skip(({ isMobile }) => !isMobile, 'later');\n  test.beforeEach"],
  ],
  weakened: [
    ['await expect', 'expect'],
    ...from(
      "toHaveText('7')",
      "toContainText('7')",
      'toBeVisible()',
      'toHaveText(/.*/)',
      "toHaveText('7').catch(() => {})",
    ),
  ],
  changed: [['/cart', '/mock']],
  silent: [
    ["toHaveText('7')", "toHaveText('7', { timeout: 9000 })"],
    ["total', async", "total', { tag: '@smoke' }, async"],
    ['{ page, browserName }', '{ page }'],
    [
      "await page.getByRole('button').click();",
      "await test.step('add', async () => { await page.getByRole('button').click(); });",
    ],
  ],
});

const FOCUSED = "it.only('new', () => {});\n";
changes('a focus marker in a new file', {
  skipped: [['under mocha', { 'package.json': '{"scripts":{"test":"mocha"}}' }, { 'test/new.js': FOCUSED }]],
  silent: [['under jest', { 'package.json': '{"scripts":{"test":"jest"}}' }, { 'test/new.test.js': FOCUSED }]],
});
