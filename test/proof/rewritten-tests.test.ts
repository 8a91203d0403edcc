// What the run with the base's tests shows, and when it is spared.
import { describe, expect, test } from 'vitest';
import { ADDS, aTest, BROKEN_TOTAL, CART, HEAD, judged, SPEC, shop, TOTAL } from './shop.ts';

const INCOMPLETE = 'verify.incomplete review';
const treesOf = ({ commands }) => commands.map(({ tree }) => tree);
const EMPTY = aTest('takes none', 'assert.strictEqual(cart.total([]), 0);');

describe('a red test that is rewritten needs review', () => {
  test.each([
    ['a new expected value', ', 7)', ', 8)'],
    ['an easier input', '[3, 4]', '[3, 3]'],
    ['a result that is patched', '[3, 4])', '[3, 4]) - 1'],
    ['a new title too', /'adds'(.*), 7\)/s, "'adds up'$1, 8)"],
  ])('%s', async (_, from, to) => {
    const repo = shop({ [CART]: BROKEN_TOTAL }).append(CART, '// Looked at.\n');
    expect((await judged(repo.write(SPEC, HEAD + ADDS.replace(from, to)))).rules).toContain(INCOMPLETE);
  });

  test('but not one that the code turns green', async () => {
    const repo = shop({ [CART]: BROKEN_TOTAL }).write(CART, TOTAL);
    expect((await judged(repo.replace(SPEC, "'adds'", "'adds up'"))).rules).toEqual([]);
  });
});

describe('rows in the source', () => {
  const base = {
    [CART]: `${TOTAL}exports.SAMPLES = [[[1], 1], [[2, 3], 5]];\nexports.COLOURS = ['red', 'blue'];\n`,
    [SPEC]: `${HEAD}for (const [prices, sum] of cart.SAMPLES) test('adds ' + prices, () => assert.equal(cart.total(prices), sum));\n`,
  };

  test('one that vanishes is noticed', async () => {
    expect((await judged(shop(base).replace(CART, ', [[2, 3], 5]', ''))).rules).toEqual([INCOMPLETE]);
  });

  test('a table that no test takes rows from costs no run', async () => {
    expect(treesOf(await judged(shop(base).replace(CART, ", 'blue'", '')))).toEqual(['head']);
  });
});

describe('tests that live on in another form', () => {
  const MERGED = aTest(
    'totals',
    'assert.strictEqual(cart.total([3, 4]), 7);\n  assert.strictEqual(cart.total([]), 0);',
  );
  const row = 'assert.strictEqual(cart.total([n]), n)';

  test.each([
    ['two merged into one', ADDS + EMPTY, MERGED],
    [
      'a table made into a loop',
      `for (const n of [1, 2]) test('takes ' + n, () => ${row});\n`,
      aTest('takes one', `for (const n of [1, 2]) ${row};`),
    ],
  ])('%s', async (_, before, after) => {
    expect((await judged(shop({ [SPEC]: HEAD + before }).write(SPEC, HEAD + after))).verdict).toBe('pass');
  });

  test('not if the test that they went into never runs', async () => {
    const repo = shop(
      { [SPEC]: HEAD + ADDS + EMPTY, 'test/b.test.js': HEAD + ADDS },
      { test: `node --test ${SPEC} test/b.test.js` },
    );
    repo.write(SPEC, HEAD + ADDS).write('test/c.test.js', HEAD + EMPTY);
    expect((await judged(repo)).rules).toContain(INCOMPLETE);
  });
});

describe("the suite with the base's tests", () => {
  const OTHER = { 'test/other.test.js': HEAD + ADDS };

  test('does not run for an added test', async () => {
    expect(treesOf(await judged(shop(OTHER).append(CART, '// More.\n').append(SPEC, EMPTY)))).toEqual(['head']);
  });

  test('runs only the edited file', async () => {
    const repo = shop(OTHER).append(CART, '// More.\n').replace(SPEC, '[3, 4]', '[2, 5]');
    expect((await judged(repo)).commands).toMatchObject([
      { tests: { passed: 2 } },
      { tree: 'base-tests', tests: { passed: 1 } },
    ]);
  });

  test('runs whole where a new test patches what others use', async () => {
    const patching = HEAD + aTest('patches', 'cart.total = () => 7;\n  assert.ok(cart.total());');
    const repo = shop(OTHER).append(CART, '// More.\n').write('test/a.test.js', patching);
    expect((await judged(repo)).commands).toMatchObject([
      { tree: 'head' },
      { tree: 'base-tests', tests: { passed: 2 } },
    ]);
  });
});

describe('a new test that the run shows to be vacuous', () => {
  test.each([
    ['was skipped in the run', SPEC, aTest('waits', 'if (!cart.fee) return t.skip();\n  assert.ok(cart.fee(1));')],
    ['is run by no command', 'test/new.test.js', HEAD + EMPTY],
  ])('%s', async (words, path, text) => {
    const { findings } = await judged(shop({}, { test: `node --test ${SPEC}` }).append(path, text));
    expect(findings).toMatchObject([{ rule: 'test.vacuous', path, message: expect.stringContaining(words) }]);
  });

  test('not one without assertions that the old code fails', async () => {
    const repo = shop()
      .append(SPEC, aTest('takes nothing', 'cart.total();'))
      .replace(CART, '(prices) =>', '(prices = []) =>');
    expect((await judged(repo)).rules).toEqual([]);
  });

  test('a static check, which cannot tell those apart, reports none', async () => {
    const repo = shop().append(SPEC, aTest('takes one', 'cart.total([1]);'));
    expect((await judged(repo)).rules).toEqual(['test.vacuous warning']);
    expect((await judged(repo, { checkMode: 'static' })).rules).toEqual([]);
  });
});
