// A test that has only gained data and assertions is a warning. Anything that could help it to pass is not a gain.
import { describe, expect, test } from 'vitest';
import { judgeEdit } from './edits.ts';

const JS = `import { expect, test, vi } from 'vitest';
import * as cart from '../src/cart.js';

test('adds prices', () => {
  const items = { apple: 3 };
  const totals = cart.totals(items);
  expect(totals.apple).toBe(3);
  expect(Object.keys(totals)).toEqual(['apple']);
});
`;
const PYTHON = `import cart

def test_adds():
    totals = cart.totals({"apple": 3})
    assert totals["apple"] == 3
`;

async function isGain(path, text, ...edits) {
  let edited = text;
  for (const [from, to] of edits) {
    expect(edited).toContain(from);
    edited = edited.replace(from, to);
  }
  const found = await judgeEdit({ [path]: text }, { [path]: edited });
  expect(found).toHaveLength(1);
  return found[0].advisory === true && found[0].awaitsBaseTests === true;
}

describe('in JavaScript', () => {
  const more = ['{ apple: 3 }', '{ apple: 3, pear: 0 }'];
  const ahead = (code) => ['  const totals', `  ${code}\n  const totals`];

  test.each([
    ['more data', more],
    ['more data and an assertion on it', more, ['});', '  expect(totals.pear).toBeUndefined();\n});']],
    ['another argument', ['totals(items)', "totals(items, 'EUR')"]],
  ])('%s is a gain', async (_, ...edits) => {
    expect(await isGain('test/cart.test.js', JS, ...edits)).toBe(true);
  });

  test.each([
    ['a stub of the unit', more, ahead("vi.spyOn(cart, 'totals').mockReturnValue({ apple: 3 });")],
    ['a patch of the assertion library', more, ahead('expect.extend({ toBe: () => ({ pass: true }) });')],
    ['a patch inside new data', ['{ apple: 3 }', "{ apple: 3, pear: vi.spyOn(cart, 'totals') }"]],
    ['a key that overrides another', ['{ apple: 3 }', '{ apple: 3, apple: 4 }']],
    ['a result that is patched', more, ['  expect(totals.apple)', '  totals.apple = 3;\n  expect(totals.apple)']],
    ['a longer expected list', more, ["['apple']", "['apple', 'pear']"]],
    ['other data', ['{ apple: 3 }', '{ apple: 4, pear: 0 }']],
  ])('%s is none', async (_, ...edits) => {
    expect(await isGain('test/cart.test.js', JS, ...edits)).toBe(false);
  });
});

describe('in Python', () => {
  const more = ['{"apple": 3}', '{"apple": 3, "pear": 0}'];

  test('more data is a gain', async () => {
    expect(await isGain('test_cart.py', PYTHON, more)).toBe(true);
  });

  test.each([
    ['    totals =', '    cart.totals = lambda items: items\n    totals ='],
    ['def test_adds():\n', 'def test_adds(monkeypatch):\n    monkeypatch.setattr(cart, "totals", dict)\n'],
  ])('a patch of the unit is none', async (...edit) => {
    expect(await isGain('test_cart.py', PYTHON, more, edit)).toBe(false);
  });
});
