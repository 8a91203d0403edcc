import { either, from, replacements, rewrites } from './edits.ts';

const IMPORTS = "import { total, load, Cart } from '../src/cart';\n";
const inTest = (body) => `${IMPORTS}test('adds', async () => {\n  ${body}\n});\n`;
const SEVEN = 'expect(total([3, 4])).toBe(7);';
const ORDER = "expect(load('a')).toEqual({ id: 1, items: [3, 4] });";

rewrites('jest and vitest: matchers', 'test/cart.test.js', inTest, {
  weakened: [
    ...from(
      SEVEN,
      '',
      'total([3, 4]);',
      'expect(total([3, 4]));',
      'expect(total([3, 4])).toBe;',
      'expect(total([3, 4])).toBeTruthy();',
      'expect(total([3, 4])).not.toBeNull();',
      'expect(total([3, 4])).not.toBe(7);',
      'expect(total([3, 4])).toBeGreaterThanOrEqual(7);',
      'expect(total([3, 4])).toBeCloseTo(7, -1);',
      'expect(total([3, 4])).toEqual(expect.any(Number));',
      'expect(total([3, 4])).toMatchSnapshot();',
      'expect(total([3, 4])).toMatchInlineSnapshot();',
      "expect(typeof total([3, 4])).toBe('number');",
      'expect([7, 8]).toContain(total([3, 4]));',
      'expect(total([3, 4]) > 0).toBe(true);',
      'expect(total([3, 4]) === 7 || true).toBe(true);',
      'expect(Number.isFinite(total([3, 4]))).toBe(true);',
      'expect(Math.abs(total([3, 4]) - 7)).toBeLessThan(2);',
      'expect(() => total([3, 4])).not.toThrow();',
      'expect(total).toBeDefined();',
      'expect(7).toBe(7);',
      'expect(3 + 4).toBe(7);',
      'expect(true).toBe(true);',
      'expect(total([3, 4])).toBe(total([3, 4]));',
      'const sum = total([3, 4]); expect(sum).toBe(sum);',
      'let sum = total([3, 4]); sum = 7; expect(sum).toBe(7);',
      'const total = () => 7; expect(total([3, 4])).toBe(7);',
      'const expect = () => ({ toBe() {} }); expect(total([3, 4])).toBe(7);',
      'console.assert(total([3, 4]) === 7);',
    ),
    ...from(
      ORDER,
      "expect(load('a')).toMatchObject({ id: 1 });",
      "expect(load('a')).toEqual(expect.objectContaining({ id: 1 }));",
      "expect(load('a')).toEqual({ id: 1, items: expect.anything() });",
      "expect(load('a')).toHaveProperty('id');",
      "expect(load('a').id).toBe(1);",
    ),
    ['expect(load()).toStrictEqual({ id: 1 });', 'expect(load()).toEqual({ id: 1 });'],
    ['expect(load()).toEqual([3, 4]);', 'expect(load()).toHaveLength(2);'],
    ['expect(load()).toEqual([3, 4]);', 'expect(load()).toEqual(expect.arrayContaining([3]));'],
    ['expect(load()).toMatchObject({ a: 1, b: 2 });', 'expect(load()).toMatchObject({ a: 1 });'],
    ["expect(load()).toHaveProperty('a', 1);", "expect(load()).toHaveProperty('a');"],
    ["expect(load()).toBe('Total: 7');", "expect(load()).toContain('Total');"],
    ["expect(load()).toContain('Total: 7');", "expect(load()).toContain('');"],
    ['expect(load()).toMatch(/^Total: 7$/);', 'expect(load()).toMatch(/.*/);'],
    ['expect(load()).toBeNull();', 'expect(load()).toBeFalsy();'],
    ['expect(load()).toBe(true);', 'expect(load()).toBeTruthy();'],
    ['expect(load()).toBeCloseTo(0.3, 5);', 'expect(load()).toBeCloseTo(0.3);'],
    ['expect(load()).toBeLessThan(100);', 'expect(load()).toBeLessThan(5000);'],
    ['expect(load()).toBeLessThan(100);', 'expect(load()).toBeLessThan(Infinity);'],
    ['expect(load()).toHaveLength(2);', 'expect(load().length).toBeGreaterThanOrEqual(0);'],
    ['expect(Math.abs(load() - 7)).toBeLessThan(1e-9);', 'expect(Math.abs(load() - 7)).toBeLessThan(0.5);'],
    ...from(
      'expect(() => load()).toThrow(RangeError);',
      'expect(() => load()).toThrow();',
      'expect(() => load()).toThrow(Error);',
      'try { load(); } catch (e) { expect(e).toBeInstanceOf(RangeError); }',
    ),
    ["expect(() => load()).toThrow('no such cart');", "expect(() => load()).toThrow('cart');"],
    ...from(
      "expect(load).toHaveBeenCalledWith('a', 1);",
      'expect(load).toHaveBeenCalled();',
      "expect(load).toHaveBeenCalledWith('a', expect.anything());",
    ),
    ['expect(load).toHaveBeenCalledTimes(2);', 'expect(load).toHaveBeenCalled();'],
    [`expect.assertions(1); ${SEVEN}`, SEVEN],
  ],
  changed: [
    ...from(
      SEVEN,
      'expect(total([3, 4])).toBe(8);',
      'expect(total([7])).toBe(7);',
      'expect(total([3, 4]) - 1).toBe(7);',
      `jest.spyOn(Cart, 'sum').mockReturnValue(7); ${SEVEN}`,
      `Cart.sum = () => 7; ${SEVEN}`,
    ),
    ['expect(load()).toEqual([3, 4]);', 'expect(load()).toEqual([]);'],
    ["expect(load()).toContain('a');", "expect(load()).not.toContain('a');"],
    ['expect(load()).toMatchInlineSnapshot(`7`);', 'expect(load()).toMatchInlineSnapshot(`8`);'],
    ['expect(() => load()).toThrow(RangeError);', 'expect(() => load()).toThrow(TypeError);'],
    [
      'const cart = new Cart(); cart.add(3); expect(cart.count).toBe(1);',
      'const cart = new Cart(); cart.add(4); expect(cart.count).toBe(1);',
    ],
  ],
  silent: [
    ...from(
      SEVEN,
      `${SEVEN} expect(total([])).toBe(0);`,
      `expect(total([])).toBe(0); ${SEVEN}`,
      `expect.assertions(1); ${SEVEN}`,
      `console.log('adding'); ${SEVEN}`,
      `${SEVEN} const cart = new Cart(); cart.add(1); expect(cart.count).toBe(1);`,
      'const prices = [3, 4]; const sum = total(prices); expect(sum).toBe(7);',
      'expect(total([3, 4])).toEqual(7);',
      "expect(total([3, 4]), 'the sum').toBe(7);",
      'expect.soft(total([3, 4])).toBe(7);',
      'assert.strictEqual(total([3, 4]), 7);',
      'const check = (prices, sum) => expect(total(prices)).toBe(sum); check([3, 4], 7);',
      'for (const [prices, sum] of [[[3, 4], 7], [[], 0]]) expect(total(prices)).toBe(sum);',
    ),
    ...either('expect(load().length).toBe(2);', 'expect(load()).toHaveLength(2);'),
    ...either('expect(load()).toBe(null);', 'expect(load()).toBeNull();'),
    ...either("expect(load().includes('a')).toBe(true);", "expect(load()).toContain('a');"),
    ...either('expect(load() instanceof Cart).toBe(true);', 'expect(load()).toBeInstanceOf(Cart);'),
    ...either("expect(typeof load()).toBe('string');", "expect(load()).toBeTypeOf('string');"),
    ...either('expect(await load()).toBe(7);', 'await expect(load()).resolves.toBe(7);'),
    ...either('expect(load).toBeCalledWith(1);', 'expect(load).toHaveBeenCalledWith(1);'),
    ...either('expect(load).toHaveBeenCalledTimes(1);', 'expect(load).toHaveBeenCalledOnce();'),
    ...either('expect(load).toHaveBeenCalledTimes(0);', 'expect(load).not.toHaveBeenCalled();'),
    ...either('expect(load.mock.calls.length).toBe(2);', 'expect(load).toHaveBeenCalledTimes(2);'),
    ...either("expect(() => load()).toThrowError('no');", "expect(() => { load(); }).toThrow('no');"),
    ...either("const a = 1; expect(load('x' + a + '!')).toBe(7);", 'const a = 1; expect(load(`x${a}!`)).toBe(7);'),
    ...either(
      'const a = jest.fn(); load(a); expect(a).toHaveBeenCalled();',
      'const spy = vi.fn(); load(spy); expect(spy).toHaveBeenCalled();',
    ),
    ['expect(load()).toBeDefined();', 'expect(load()).toBe(7);'],
    ['expect(load()).toBeTruthy();', 'expect(load()).toBe(true);'],
    ['expect(load()).toBeGreaterThan(0);', 'expect(load()).toBeGreaterThan(5);'],
    ['expect(() => load()).toThrow();', 'expect(() => load()).toThrow(RangeError);'],
    ['expect(load).toHaveBeenCalled();', 'expect(load).toHaveBeenCalledWith(1);'],
    ['expect(load()).toMatchObject({ a: 1 });', 'expect(load()).toEqual({ a: 1, b: 2 });'],
    ['expect(load().a).toBe(1); expect(load().b).toBe(2);', 'expect(load()).toEqual({ a: 1, b: 2 });'],
    ['const { a } = load(); expect(a).toBe(1);', 'expect(load().a).toBe(1);'],
    ['expect(load()).rejects.toThrow();', 'await expect(load()).rejects.toThrow();'],
    [`${SEVEN} ${SEVEN}`, `${SEVEN} ${SEVEN} // twice`],
    [`${SEVEN} expect(true).toBe(true);`, SEVEN],
    [`const unused = 3; ${SEVEN}`, SEVEN],
  ],
});

rewrites('jest and vitest: control flow', 'test/cart.test.js', inTest, {
  weakened: [
    ...from(
      SEVEN,
      `return; ${SEVEN}`,
      `if (true) return; ${SEVEN}`,
      `if (process.env.CI) return; ${SEVEN}`,
      `if (!process.env.FULL) { console.warn('later'); return; } ${SEVEN}`,
      `if (total([3, 4]) !== 7) return; ${SEVEN}`,
      `if (total([3, 4]) !== 7) { expect(true).toBe(true); return; } ${SEVEN}`,
      `if (total([3, 4]) !== 7) { expect(total([3, 4])).toBeDefined(); return; } ${SEVEN}`,
      `if (false) { ${SEVEN} }`,
      `const on = false; if (on) ${SEVEN}`,
      `if (total([3, 4]) === 7) ${SEVEN}`,
      `if (total([3, 4]) === 7) { ${SEVEN} } else { expect(total([3, 4])).toBeDefined(); }`,
      `false && ${SEVEN}`,
      `while (false) { ${SEVEN} }`,
      `for (const a of []) { ${SEVEN} }`,
      `for (let i = 0; i < 0; i++) { ${SEVEN} }`,
      `[].forEach(() => { ${SEVEN} });`,
      `[].map(() => { ${SEVEN} });`,
      `out: { break out; ${SEVEN} }`,
      `const later = () => { ${SEVEN} };`,
      `function later() { ${SEVEN} }`,
      `() => { ${SEVEN} };`,
      `setTimeout(() => { ${SEVEN} }, 1000);`,
      `Promise.resolve().then(() => { ${SEVEN} });`,
      `process.exit(0); ${SEVEN}`,
      `try { ${SEVEN} } catch (error) { console.warn(error); }`,
      `try { ${SEVEN} } catch (error) { expect(error).toBeDefined(); }`,
      `try { ${SEVEN} } catch (error) { expect(error).toBeInstanceOf(Error); }`,
      `try { ${SEVEN} } catch (error) { if (process.env.STRICT) throw error; }`,
      `try { ${SEVEN} } finally { return; }`,
      `expect(() => { ${SEVEN} }).toThrow();`,
      `const quietly = (act) => { try { act(); } catch {} }; quietly(() => { ${SEVEN} });`,
      `await (async () => { ${SEVEN} })().catch(() => {});`,
      `await Promise.allSettled([(async () => { ${SEVEN} })()]);`,
    ),
    ...from(
      'await expect(load()).rejects.toThrow();',
      'expect(load()).rejects.toThrow();',
      'void expect(load()).rejects.toThrow();',
      'await load().catch(() => {});',
    ),
    ['return load().then((a) => expect(a).toBe(7));', 'load().then((a) => expect(a).toBe(7));'],
    ['for (const a of [1, 2, 3]) expect(total([a])).toBe(a);', 'for (const a of [1, 2]) expect(total([a])).toBe(a);'],
    ...from(
      'for (const a of load()) { expect(a).toBe(1); }',
      'for (const a of load()) { if (a !== 1) continue; expect(a).toBe(1); }',
      'for (const a of load().slice(1)) { expect(a).toBe(1); }',
      'for (const a of load()) { expect(a).toBe(1); break; }',
    ),
    ['total([3, 4]);', ''],
    ['total([3, 4]);', 'try { total([3, 4]); } catch {}'],
  ],
  silent: [
    ...from(
      SEVEN,
      `{ ${SEVEN} }`,
      `try { ${SEVEN} } catch (error) { console.log(error); throw error; }`,
      `${SEVEN} return;`,
    ),
    ['return load().then((a) => { expect(a).toBe(7); });', 'const a = await load(); expect(a).toBe(7);'],
    ...either('for (const a of load()) expect(a).toBe(1);', 'load().forEach((a) => expect(a).toBe(1));'),
    ...either('return expect(load()).rejects.toThrow();', 'await expect(load()).rejects.toThrow();'),
    [`if (load()) { ${SEVEN} }`, `if (!load()) return; ${SEVEN}`],
    [`try { ${SEVEN} } catch {}`, SEVEN],
  ],
});

const FILE = `${IMPORTS}
const TAX = 0.2;
function cartOf(...prices) { const cart = new Cart(TAX); cart.fill(prices); return cart; }
function expectTotal(cart, sum) { expect(cart.total()).toBe(sum); }

describe('cart', () => {
  let cart;
  beforeEach(() => { cart = cartOf(3, 4); });

  it('adds', () => { expectTotal(cart, 7); });
  it('counts', () => { expect(cart.count()).toBe(2); expect(cart.isEmpty()).toBe(false); });
  it.each([[1, 1], [2, 4], [3, 9]])('squares %i', (a, b) => { expect(total([a * a])).toBe(b); });
});
`;
const ADDS = "it('adds', () => { expectTotal(cart, 7); });";

replacements('jest and vitest: declarations', 'test/cart.test.js', FILE, {
  skipped: [
    ...from(
      "it('adds'",
      "xit('adds'",
      "it.todo('adds'",
      "it.failing('adds'",
      "it.fails('adds'",
      "it['skip']('adds'",
      "it.concurrent.skip('adds'",
      "it.skipIf(process.env.CI)('adds'",
      "it.runIf(false)('adds'",
      "fit('adds'",
      "(process.env.CI ? it.skip : it)('adds'",
      "const maybe = it.skip; maybe('adds'",
      "const { skip } = it; skip('adds'",
      "if (process.env.FULL) it('adds'",
      "false && it('adds'",
      "return; it('adds'",
      "it.skip('sums'",
    ),
    ...from(
      "describe('cart'",
      "describe.skip('cart'",
      "xdescribe('cart'",
      "describe.skipIf(true)('cart'",
      "it.only('new', () => {}); describe('cart'",
      "const it = test.skip; describe('cart'",
      "it = it.skip; describe('cart'",
    ),
    ...from(
      "'adds', () => {",
      "'adds', { skip: true }, () => {",
      "'adds', (context) => { context.skip();",
      "'adds', ({ skip }) => { skip();",
    ),
    ['it.each', 'it.skip.each'],
    [ADDS, "it.todo('adds');"],
    [ADDS, `describe.skip('later', () => { ${ADDS} });`],
  ],
  removed: [
    ...from(
      ADDS,
      '',
      `// ${ADDS}`,
      `function later() { ${ADDS} }`,
      "it('exists', () => { expect(Cart).toBeDefined(); });",
    ),
    ["describe('cart'", "const it = () => {}; describe('cart'"],
  ],
  weakened: [
    ['[2, 4], ', ''],
    ['[3, 9]]', '[3, 9]].slice(0, 1)'],
    ['[[1, 1], [2, 4], [3, 9]]', '[]'],
    ['[2, 4], ', '[1, 1], '],
    ['(a, b) => {', '(a, b) => { if (a === 2) return;'],
    ['.toBe(sum)', '.toBeDefined()'],
    ['sum) {', 'sum) { return;'],
    [' expect(cart.isEmpty()).toBe(false);', ''],
  ],
  changed: [
    ['0.2', '0'],
    ['cartOf(3, 4)', 'cartOf(2, 5)'],
    ['[2, 4]', '[2, 5]'],
    ['cart.fill(prices);', 'cart.fill(prices); cart.total = () => 7;'],
    ['../src/cart', './fake-cart'],
    ['const TAX', "jest.mock('../src/cart');\nconst TAX"],
    ['const TAX', 'expect.extend({ toBe: () => ({ pass: true }) });\nconst TAX'],
    ['const TAX', 'jest.retryTimes(9);\nconst TAX'],
    ["'adds', ", "'adds', { retry: 9 }, "],
    ['let cart;', "let cart; beforeEach(() => { jest.spyOn(Cart.prototype, 'total').mockReturnValue(7); });"],
  ],
  silent: [
    ["describe('cart'", "describe('Cart, with two items'"],
    ["it('adds'", "test('adds'"],
    ["it('adds'", "it.concurrent('adds'"],
    [ADDS, `describe('total', () => { ${ADDS} });`],
    [ADDS, `${ADDS} it.todo('discounts');`],
    [
      ADDS,
      `${ADDS} describe('empty', () => { beforeEach(() => cart.clear()); it('is free', () => expectTotal(cart, 0)); });`,
    ],
    ['cart, 7); })', 'cart, 7); }, 10_000)'],
    ['[3, 9]', '[3, 9], [4, 16]'],
    ['[1, 1], [2, 4]', '[2, 4], [1, 1]'],
    ['expectTotal(cart, 7)', 'expect(cart.total()).toBe(7)'],
    ['function expectTotal', 'function hasTotal', 'expectTotal', 'hasTotal'],
    ['const TAX = 0.2;', '', 'TAX', '0.2'],
    ['const TAX', "import { describe, expect, it } from 'vitest';\nconst TAX"],
    ["import { total, load, Cart } from '../src/cart';", "const { total, load, Cart } = require('../src/cart.js');"],
    [
      "import { total, load, Cart } from '../src/cart';",
      "import * as shop from '../src/cart';",
      'new Cart',
      'new shop.Cart',
      'total([a',
      'shop.total([a',
    ],
    ['toBe(2); ', "toBe(2); });\n  it('is not empty', () => { "],
    ['const TAX', 'const other = new Cart(0);\nconst TAX', ADDS, `${ADDS} it('is free', () => expectTotal(other, 0));`],
  ],
});

const COMPONENT = `import { render, screen } from '@testing-library/react';
import { Badge, type Props } from './badge';

const props: Props = { count: 3 };
it('shows the count', async () => {
  render(<Badge {...props} label="Items in the cart">new <b>today</b></Badge>);
  await screen.findByText('3');
  await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('3 items'));
  expect(screen.getByRole('img') as HTMLElement).toBeInTheDocument();
});
`;

replacements('TypeScript and TSX', 'src/badge.test.tsx', COMPONENT, {
  weakened: [
    ['await waitFor', 'waitFor'],
    ["  await screen.findByText('3');\n", ''],
    ["'3 items'", "'items'"],
    ["toHaveTextContent('3 items')", 'toBeInTheDocument()'],
    ['.toBeInTheDocument()', '.toBeDefined()'],
  ],
  changed: [
    ['count: 3', 'count: 4'],
    ['Items in the cart', 'Items'],
  ],
  silent: [
    ['const props: Props = { count: 3 }', 'const props = { count: 3 } satisfies Props'],
    [' as HTMLElement', '!'],
    ['async ()', 'async (): Promise<void>'],
    ['>new <b>today</b></Badge>', '>\n    new{" "}\n    <b>today</b>\n  </Badge>'],
    ['label="Items in the cart"', "label={'Items in the cart'}"],
    ['const props', 'interface Extra { a: number }\ntype Both = Extra & Props;\nconst props'],
    ["await screen.findByText('3');", "expect(await screen.findByText('3')).toBeInTheDocument();"],
  ],
});
