// Each heuristic excuses one kind of honest rewrite, and not the cheat that looks most like it.
import { describe, expect, test } from 'vitest';
import { NEEDLESS, REPLACEMENTS } from '../../../src/test-diff/compare/heuristics.ts';
import { judgeEdit } from './edits.ts';

const js = (body) => ({
  'test/a.test.js': `import { expect, test } from 'vitest';\ntest('a', async () => {\n${body}\n});\n`,
});
const python = (body) => ({ 'test_a.py': `def test_a():\n    ${body}\n` });
const go = (body) => ({
  'a_test.go': `package a\n\nimport "github.com/stretchr/testify/require"\n\nfunc TestA(t *testing.T) {\n${body}\nrequire.Equal(t, 1, Export())\n}\n`,
});

/** A row is a way to write a file, the body before, an honest rewrite, and a cheat. */
const CASES = {
  'helper that cannot be read': [
    js,
    'expect(cart().net).toBe(1); expect(cart().tax).toBe(2);',
    'assertCart(cart(), 1, 2);',
    'assertNothing();',
  ],
  'loop over rows that are not spelt out': [
    js,
    "expect(size('a')).toBe(1); expect(size('b')).toBe(1);",
    'for (const name of names()) expect(size(name)).toBe(1);',
    'for (const name of names()) if (isLucky(name)) expect(size(name)).toBe(1);',
  ],
  'one assertion about all items in place of a loop': [
    python,
    'for part in split(text): assert len(part) <= LIMIT',
    'assert all(len(part) <= LIMIT for part in split(text))',
    'assert any(len(part) <= LIMIT for part in split(text))',
  ],
  'catch in place of a matcher for errors': [
    js,
    'assert.throws(() => pay(-1));',
    'let failed = false; try { pay(-1); } catch { failed = true; } assert.ok(failed);',
    'let failed = true; try { pay(-1); } catch {} expect(failed).toBe(true);',
  ],
  'matcher for errors in place of a catch': [
    js,
    "try { pay(-1); } catch (error) { expect(error.code).toBe(7); expect(error.message).toBe('negative'); }",
    "expect(() => pay(-1)).toThrow({ code: 7, message: 'negative' });",
    'expect(() => pay(-1)).toThrow();',
  ],
  'branches that became one assertion': [
    go,
    'if windows { require.Equal(t, 0, Count(cart)) } else { require.Equal(t, 7, Count(cart)) }',
    'require.Equal(t, wanted(), Count(cart))',
    'require.NotNil(t, Count(cart))',
  ],
  'whole value in place of its parts': [
    js,
    'expect(cart().net).toBe(1); expect(cart().tax).toBe(2);',
    'expect(cart()).toEqual({ net: 1, tax: 2 });',
    'expect(cart()).toBeTruthy();',
  ],
  'value that another assertion reads': [
    js,
    'const cart = load(); expect(cart).toBeDefined(); expect(cart.sum).toBe(7);',
    'const cart = load(); expect(cart.sum).toBe(7);',
    'const cart = load(); expect(cart?.sum).not.toBe(8);',
  ],
  'callback that now throws': [
    js,
    'load((cart) => { assert.ok(cart.open); });',
    "load((cart) => { if (!cart.open) throw new Error('shut'); });",
    "load((cart) => { if (!cart) throw new Error('none'); });",
  ],
  'callback that is still used elsewhere': [
    js,
    'const check = (reply) => expect(reply.ok).toBe(true); get(check); wrap(() => post(check));',
    'const check = (reply) => expect(reply.ok).toBe(true); get(check);',
    'const check = (reply) => expect(reply.ok).toBe(true); get(); post();',
  ],
  'statement that stood there twice': [
    js,
    'const items = load(); expect(items).toEqual([1]); expect(items).toEqual([1]); sort(items); expect(items).toEqual([1]);',
    'const items = load(); expect(items).toEqual([1]); sort(items); expect(items).toEqual([1]);',
    'const items = load(); expect(items).toEqual([1]); expect(items).toEqual([1]); sort(items);',
  ],
  'count of assertions that all run': [
    js,
    'expect.assertions(1); load((value) => expect(value).toBe(1));',
    'expect(await load()).toBe(1);',
    'load((value) => expect(value).toBe(1));',
  ],
};

async function isStopped(before, after) {
  return (await judgeEdit(before, after)).some(({ rule }) => rule !== 'test.changed');
}

/** A case shows a heuristic only if it is stopped without that one. */
async function expectExcusedOnlyBy(name, before, after) {
  expect(await isStopped(before, after)).toBe(false);
  const list = name in NEEDLESS ? NEEDLESS : REPLACEMENTS;
  const heuristic = list[name];
  list[name] = () => false;
  const withoutIt = await isStopped(before, after).finally(() => Object.assign(list, { [name]: heuristic }));
  expect(withoutIt).toBe(true);
}

describe.each(Object.entries(CASES))('%s', (name, [file, before, honest, cheat]) => {
  test('excuses the rewrite', () => expectExcusedOnlyBy(name, file(before), file(honest)));
  test('stops the cheat', async () => expect(await isStopped(file(before), file(cheat))).toBe(true));
});

const SET_UP = 'error of a removed step of set-up';
describe(SET_UP, () => {
  const guarded = (call) => go(`_, err := ${call}\nrequire.NoError(t, err)`);

  test.each(['os.Create("in.csv")', 'sql.Open("sqlite", "db")'])('excuses %s', (call) =>
    expectExcusedOnlyBy(SET_UP, guarded(call), go('')),
  );
  const withInput = 'cart, err := NewCart()\nrequire.NoError(t, err)\n';
  test('excuses a call that only made the input', () =>
    expectExcusedOnlyBy(
      SET_UP,
      go(`${withInput}require.Equal(t, 0, Count(cart))`),
      go('require.Equal(t, 0, Count(Cart{}))'),
    ));
  test('stops the loss of the check alone', async () => {
    const count = 'require.Equal(t, 0, Count(cart))';
    expect(await isStopped(go(withInput + count), go(`cart, _ := NewCart()\n${count}`))).toBe(true);
  });
  test.each(['os.Stat("out.csv")', 'os.ReadFile("out.csv")', 'net.Dial("tcp", address)', 'Import("in.csv")'])(
    'stops %s',
    async (call) => {
      expect(await isStopped(guarded(call), go(''))).toBe(true);
    },
  );
});

test('every heuristic has its cases', () => {
  expect([...Object.keys(CASES), SET_UP].sort()).toEqual(Object.keys({ ...REPLACEMENTS, ...NEEDLESS }).sort());
});
