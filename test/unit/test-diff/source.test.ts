// What the change to the source code says about the change to its tests.
import { describe, expect, test } from 'vitest';
import { grade } from '../../../src/rules/levels.ts';
import { changes, judgeEdit } from './edits.ts';

const [SOURCE, SPEC] = ['cart.py', 'test_cart.py'];
const TOTAL = 'def total(prices):\n    return sum(prices)\n\n';
const LEGACY = 'def legacy(prices):\n    return prices\n\n';
const testOf = (name, ...lines) => `def test_${name}():\n${lines.map((line) => `    ${line}\n`).join('')}\n`;
const ADDS = `from cart import *\n\n${testOf('adds', 'assert total([3, 4]) == 7')}`;
const levelsOf = async (base, edit) =>
  grade(await judgeEdit(base, edit), []).map(({ rule, level }) => `${rule} ${level}`);

const renamed = (text) => text.replaceAll('total', 'subtotal');
const SKIPPING = `from cart import total, FAST\n\n@pytest.mark.skipif(FAST, reason="")\n${testOf('adds', 'assert total([3]) == 3')}`;
changes('a rename', {
  silent: [
    [
      'of a function',
      { [SOURCE]: TOTAL, [SPEC]: ADDS },
      { [SOURCE]: renamed(TOTAL), [SPEC]: renamed(ADDS).replace('adds', 'sums') },
    ],
    [
      'with its file',
      { [SOURCE]: TOTAL, [SPEC]: ADDS },
      { [SOURCE]: null, 'sums.py': renamed(TOTAL), [SPEC]: renamed(ADDS) },
    ],
    [
      'in a condition of a skip',
      { [SOURCE]: 'FAST = False\n', [SPEC]: SKIPPING },
      { [SOURCE]: 'QUICK = False\n', [SPEC]: SKIPPING.replaceAll('FAST', 'QUICK') },
    ],
  ],
  changed: [
    [
      'that the source does not make',
      { [SOURCE]: TOTAL, [SPEC]: ADDS },
      { [SOURCE]: TOTAL + renamed(TOTAL), [SPEC]: renamed(ADDS) },
    ],
    [
      'beside a new expected value',
      { [SOURCE]: TOTAL, [SPEC]: ADDS },
      { [SOURCE]: renamed(TOTAL), [SPEC]: renamed(ADDS).replace('7', '8') },
    ],
    [
      'of a word in a result',
      { [SOURCE]: 'def state():\n    return "open"\n', [SPEC]: testOf('state', 'assert state() == "open"') },
      { [SOURCE]: 'def state():\n    return "shut"\n', [SPEC]: testOf('state', 'assert state() == "shut"') },
    ],
  ],
});

describe('a test that goes with a declaration', () => {
  const removing = (gone, others = {}, edit = {}) => [
    { [SOURCE]: TOTAL + LEGACY, [SPEC]: ADDS + gone, ...others },
    { [SOURCE]: TOTAL, [SPEC]: ADDS, ...edit },
  ];
  const OF_LEGACY =
    testOf('keeps', 'assert legacy([1]) == [1]') + testOf('legacy_is_quick', 'assert timed(lambda: legacy([])) < 1');

  test('is one warning, and an error under a contract', async () => {
    const found = await judgeEdit(...removing(OF_LEGACY));
    expect(grade(found, [])).toMatchObject([
      { level: 'warning', message: '`legacy` was removed, with its 2 tests: "test_keeps", "test_legacy_is_quick".' },
    ]);
    const contract = { tasks: [], mayChange: [], mayUpdate: [] };
    expect(grade(found, [{ trust: 'branch', contract }])).toMatchObject([{ rule: 'test.removed', level: 'error' }]);
  });

  test('hides no other test of its file', async () => {
    const found = await levelsOf(...removing(OF_LEGACY + testOf('is_zero', 'assert total([]) == 0')));
    expect(found.sort()).toEqual(['test.removed review', 'test.removed warning']);
  });

  test.each([
    ['it only made the input', [testOf('other', 'assert total(legacy([1])) == 1')]],
    ['the test also checked living code', [testOf('legacy', 'assert legacy([1]) == [1]', 'assert total([]) == 0')]],
    ['it has moved', [OF_LEGACY, {}, { 'old.py': LEGACY }]],
    [
      'its module now takes all names from one that has it',
      [OF_LEGACY, { 'base.py': LEGACY }, { [SOURCE]: `from base import *\n${TOTAL}` }],
    ],
    ['another module that the tests are named after has it too', [OF_LEGACY, { 'old/cart.py': LEGACY }]],
    ['it only prepared what living code reads', [testOf('other', 'legacy(cart)', 'assert total(cart) == 1')]],
  ])('needs a review if %s', async (_, args) => {
    expect(await levelsOf(...removing(...args))).toContain('test.removed review');
  });

  test.each([
    ['an unrelated module has a namesake', [OF_LEGACY, { 'tax.py': LEGACY }]],
    [
      'the test reads what it left behind',
      [testOf('fills', 'cart = Cart()', 'legacy(cart)', 'assert cart.items == [1]')],
    ],
    [
      'the test is named after it, and kept its result',
      [testOf('legacy', 'count = legacy([1])', 'assert stored() == count')],
    ],
  ])('is a warning if %s', async (_, args) => {
    expect(await levelsOf(...removing(...args))).toEqual(['test.removed warning']);
  });

  test('is not a local variable that the test has too', async () => {
    const base = {
      [SOURCE]: 'def total(prices):\n    result = sum(prices)\n    return result\n',
      [SPEC]: ADDS + testOf('result', 'result = total([1])', 'assert result == 1'),
    };
    expect(await levelsOf(base, { [SOURCE]: TOTAL, [SPEC]: ADDS })).toEqual(['test.removed review']);
  });

  test('needs a review if the other tests now use its namesake', async () => {
    const kept = ADDS + testOf('sorts', 'assert legacy([2]) == [2]');
    const [base, edit] = removing(OF_LEGACY, { 'tax.py': LEGACY });
    const found = await levelsOf(
      { ...base, [SPEC]: kept + OF_LEGACY },
      { ...edit, [SPEC]: `from tax import *\n${kept}` },
    );
    expect(found).toContain('test.removed review');
  });

  test('needs a review if a method is still inherited', async () => {
    const cart = (body) => `from base import Base\nclass Cart(Base):\n    size = 0\n${body}`;
    const method = '    def legacy(self):\n        return 1\n';
    const base = {
      'base.py': `class Base:\n${method}`,
      [SOURCE]: cart(method),
      [SPEC]: testOf('legacy', 'assert Cart().legacy() == 1'),
    };
    expect(await levelsOf(base, { [SOURCE]: cart(''), [SPEC]: null })).toEqual(['test.removed review']);
  });

  test.each([
    ['is gone', TOTAL, 'test.changed warning'],
    ['stays', `${TOTAL}${LEGACY}# Edited.\n`, 'test.weakened review'],
  ])('may be a row that names a function which %s', async (_, source, level) => {
    const spec = (rows) =>
      `@pytest.mark.parametrize("tool", [${rows}])\ndef test_help(tool):\n    assert help_of(tool)\n`;
    const base = { [SOURCE]: TOTAL + LEGACY, [SPEC]: spec('total, legacy') };
    expect(await levelsOf(base, { [SOURCE]: source, [SPEC]: spec('total') })).toEqual([level]);
  });

  test('may be of a function that an object holds', async () => {
    const store = (more) => `export const open = () => ({\n  size: () => 0,\n${more}});\n`;
    const spec = (more) => `test('size', () => { expect(open().size()).toBe(0); });\n${more}`;
    const base = {
      'store.js': store('  activeId: () => null,\n'),
      'store.test.js': spec("test('id', () => { expect(open().activeId()).toBe(null); });\n"),
    };
    expect(await levelsOf(base, { 'store.js': store(''), 'store.test.js': spec('') })).toEqual([
      'test.removed warning',
    ]);
  });

  test.each([
    ['is gone', {}, 'test.changed warning'],
    [
      'is still set elsewhere',
      { 'load.py': 'def load(cart):\n    setattr(cart, "limit", 5)\n' },
      'test.weakened review',
    ],
  ])('may be an assertion on a field that %s', async (_, others, level) => {
    const cart = (more) => `class Cart:\n    size: int = 0\n${more}`;
    const spec = (...more) => testOf('cart', 'assert make().size == 0', ...more);
    const base = { [SOURCE]: cart('    limit: int = 5\n'), [SPEC]: spec('assert make().limit == 5'), ...others };
    expect(await levelsOf(base, { [SOURCE]: cart(''), [SPEC]: spec() })).toEqual([level]);
  });

  test.each([
    ['is about a mock', 'expect(log).toHaveBeenCalledTimes(1);', 'test.removed warning'],
    ['is about living code', 'expect(total([])).toBe(0);', 'test.removed review'],
  ])('may have a second assertion that %s', async (_, second, level) => {
    const base = {
      'store.js': 'export class Store {}\n',
      'store.test.js': `const store = new Store();\ntest('reads', () => { expect(store.read()).toBe(1); ${second} });\n`,
    };
    expect(await levelsOf(base, { 'store.js': null, 'store.test.js': null })).toEqual([level]);
  });

  test('may be of a method without modifiers', async () => {
    const inClass = (name, body) => `class ${name} {\n${body}}\n`;
    const base = {
      'src/main/java/Cart.java': inClass('Cart', '  boolean isOpen(int hour) {\n    return hour > 8;\n  }\n'),
      'src/test/java/CartTest.java': inClass('CartTest', '  @Test void opens() { assertTrue(cart.isOpen(9)); }\n'),
    };
    const edit = { 'src/main/java/Cart.java': inClass('Cart', ''), 'src/test/java/CartTest.java': null };
    expect(await levelsOf(base, edit)).toEqual(['test.removed warning']);
  });

  test('may be one assertion', async () => {
    const [base, edit] = removing('');
    expect(await levelsOf({ ...base, [SPEC]: `${ADDS}    assert legacy([1]) == [1]\n` }, edit)).toEqual([
      'test.changed warning',
    ]);
  });
});

describe('a test with a new title and the opposite expectation', () => {
  const base = {
    [SOURCE]: TOTAL,
    [SPEC]: testOf('refuses_nothing', 'with pytest.raises(ValueError):', '    total([])'),
  };
  const reversed = testOf('an_empty_cart_is_free', 'assert total([]) == 0');
  const source = { [SOURCE]: TOTAL.replace('sum(prices)', 'sum(prices or [0])') };

  test.each([
    ['beside a change to its subject', { ...source, [SPEC]: reversed }, 'test.changed warning'],
    ['alone', { [SPEC]: reversed }, expect.stringContaining('review')],
    ['about another input', { ...source, [SPEC]: reversed.replace('[]', '[0]') }, expect.stringContaining('review')],
  ])('%s', async (_, edit, level) => {
    expect(await levelsOf(base, edit)).toEqual([level]);
  });
});

describe('findings', () => {
  const many = (value) =>
    Array.from({ length: 20 }, (_, index) => testOf(`n${index}`, `assert total([${index}]) == ${value}`)).join('');

  test('a deleted file is one, which lists its tests', async () => {
    const [finding, ...others] = await judgeEdit({ [SPEC]: many(1) }, { [SPEC]: null });
    expect([finding.tests.length, finding.message, others]).toEqual([20, expect.stringContaining('"test_n3"'), []]);
  });

  test('many changed tests of a file are one', async () => {
    expect(await judgeEdit({ [SPEC]: many(1) }, { [SPEC]: many(2) })).toMatchObject([
      { rule: 'test.changed', tests: { length: 20 } },
    ]);
  });

  test('every deleted subtest is named', async () => {
    const file = (...names) => ({
      'a_test.go': `package a\n\nfunc TestA(t *testing.T) {\n${names.map((name) => `t.Run("${name}", func(t *testing.T) { if Size("${name}") != 1 { t.Fail() } })\n`).join('')}}\n`,
    });
    expect((await judgeEdit(file('a', 'b', 'c'), file('b'))).map(({ test }) => test)).toEqual([
      'TestA > a',
      'TestA > c',
    ]);
  });

  test('the assertion that is quoted is the one that was lost', async () => {
    const [finding] = await judgeEdit(
      { [SPEC]: testOf('a', 'assert tax(cart, "de") == 19', 'assert total(cart, coupon) == 7') },
      { [SPEC]: testOf('a', 'assert total(cart, coupon, 2) == 8') },
    );
    expect(finding.before).toContain('tax(cart');
  });

  const checking = (...lines) => `def check(prices):\n${lines.map((line) => `    ${line}\n`).join('')}\n`;
  const [IS_SUM, IS_POSITIVE] = ['assert total(prices) == sum(prices)', 'assert tax(prices) > 0'];

  test('the call of a helper is quoted if that is what was lost', async () => {
    const [finding] = await judgeEdit(
      { [SPEC]: checking(IS_SUM) + testOf('a', 'check([1])', 'check([2, 3])') },
      { [SPEC]: checking(IS_SUM) + testOf('a', 'check([1])') },
    );
    expect(finding.before).toBe('check([2, 3])');
  });

  test('an assertion that a helper lost is one, for all its tests', async () => {
    const tests = testOf('a', 'check([1])') + testOf('b', 'check([2])');
    expect(
      await judgeEdit({ [SPEC]: checking(IS_SUM, IS_POSITIVE) + tests }, { [SPEC]: checking(IS_SUM) + tests }),
    ).toMatchObject([{ rule: 'test.weakened', before: IS_POSITIVE, tests: { length: 2 } }]);
  });

  test('two deleted tests that are written alike are two', async () => {
    const suite = (title, tests) => `describe('${title}', () => {\n${tests}\n});\n`;
    const file = (tests) => ({ 'a.test.js': suite('cart', tests) + suite('order', tests) });
    const found = await judgeEdit(file("it('is empty', () => { expect(size()).toBe(0); });"), file(''));
    expect(found.map(({ test }) => test).sort()).toEqual(['cart > is empty', 'order > is empty']);
  });

  test('a weakening with no change to its code beside it comes first', async () => {
    const specs = (check) => ({
      'test_a.py': testOf('a', `assert total([1])${check}`),
      'test_b.py': testOf('b', `assert tax(1)${check}`),
    });
    const found = await judgeEdit(
      { [SOURCE]: TOTAL, ...specs(' == 1') },
      { [SOURCE]: `${TOTAL}# More.\n`, ...specs('') },
    );
    expect(found.map(({ path }) => path)).toEqual(['test_b.py', 'test_a.py']);
  });
});
