import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeEdit } from '../unit/test-diff/edits.ts';

const RUNS = { seed: 20_261_226, numRuns: 60 };

// In a template, `~` is a place where the layout is free, and `'` is a quote of any kind.
const JAVASCRIPT = {
  head: "import {~total~} from '../cart.js';",
  test: (id, lines) => `it(~'adds ${id}',~async () => {~${lines.join('~')}~}~);`,
  lines: [
    (a) => `expect(~total(~[~${a},~1~]~)~)~.toBe(~${a + 1}~);`,
    (a) => `expect(~() =>~total(~'${a}'~)~)~.toThrow(~'no price'~);`,
    (a) => `for (const b of [~${a},~20~])~{~expect(~total(b)~).toEqual(~{~sum:~b~}~);~}`,
    (a) => `await cart~.add(~${a}~);`,
  ],
  quotes: ["'", '"'],
  gaps: ['', ' ', '\n  ', ' /* why */ ', ' // why\n'],
};
const SLASHES = { quotes: ['"'], gaps: JAVASCRIPT.gaps };

const LANGUAGES = {
  'test/cart.test.js': JAVASCRIPT,
  'test/cart.test.tsx': JAVASCRIPT,
  'tests/test_cart.py': {
    head: 'import pytest',
    test: (id, lines) => `def test_adds_${id}(~cart~):\n    ${lines.join('\n    ')}`,
    lines: [
      (a) => `assert total(~[~${a},~1~]~) == ${a + 1}`,
      (a) => `with pytest.raises(~KeyError,~match='no'~):\n        total(~'${a}'~)`,
      (a) => `for b in (~${a},~20~):\n        assert total(b) == {~'sum':~b~}`,
      (a) => `cart.add(~${a}~)`,
    ],
    quotes: ["'", '"'],
    gaps: ['', ' ', '\n        ', '  # why\n        '],
  },
  'cart_test.go': {
    ...SLASHES,
    head: "package cart\nimport 'testing'",
    test: (id, lines) => `func TestAdds${id}(~t *testing.T) {~${lines.join('\n')}\n}`,
    lines: [
      (a) => `if got := Total(~${a},~1); got !=~${a + 1} {~t.Errorf(~'got %d',~got) }`,
      (a) => `for _, b := range []int{~${a},~20} {~assert.Equal(~t,~b,~Total(b)) }`,
      (a) => `cart.~Add(~${a})`,
    ],
  },
  'tests/cart.rs': {
    ...SLASHES,
    head: 'use cart::*;',
    test: (id, lines) => `#[test]~fn adds_${id}()~{~${lines.join('~')}~}`,
    lines: [
      (a) => `assert_eq!(~total(~&[~${a},~1~]~),~${a + 1}~);`,
      (a) => `for b in [~${a},~20~]~{~assert!(~label(b)~.contains(~'a'~)~);~}`,
      (a) => `cart~.add(~${a}~)~.unwrap();`,
    ],
  },
  'src/test/java/CartTest.java': {
    ...SLASHES,
    head: 'import org.junit.jupiter.api.Test;\nclass CartTest {',
    foot: '}',
    test: (id, lines) => `@Test ~void adds${id}()~{~${lines.join('~')}~}`,
    lines: [
      (a) => `assertEquals(~${a + 1},~total(~${a},~1~)~);`,
      (a) => `assertThatThrownBy(~() ->~total(~'${a}'~)~)~.hasMessage(~'no'~);`,
      (a) => `cart~.add(~${a}~);`,
    ],
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (path, language) => {
  const line = fc.tuple(fc.constantFrom(...language.lines), fc.nat(9)).map(([write, a]) => write(a));
  const tests = fc
    .array(fc.array(line, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 6 })
    .map((bodies) => bodies.map((lines, id) => language.test(id, lines)));
  const layout = fc.record({
    gaps: fc.array(fc.constantFrom(...language.gaps), { minLength: 1, maxLength: 12 }),
    quote: fc.constantFrom(...language.quotes),
    newline: fc.constantFrom('\n', '\r\n'),
    mark: fc.constantFrom('', '\uFEFF'),
  });
  const render = (written, { gaps, quote, newline, mark }) => {
    let count = 0;
    const text = [language.head, ...written, language.foot ?? ''].join('\n\n').replaceAll("'", quote);
    return mark + text.replace(/~/g, () => gaps[count++ % gaps.length]).replaceAll('\n', newline);
  };
  const rulesOf = async (before, after) =>
    (await judgeEdit({ [path]: before }, { [path]: after })).map(({ rule }) => rule);
  const shuffled = tests.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );

  test('another layout and another order raise nothing', () =>
    fc.assert(
      fc.asyncProperty(shuffled, layout, layout, async ([before, after], was, is) => {
        expect(await rulesOf(render(before, was), render(after, is))).toEqual([]);
      }),
      RUNS,
    ));

  test('they do not hide a test that is gone', () =>
    fc.assert(
      fc.asyncProperty(shuffled, layout, layout, async ([before, after], was, is) => {
        const gone = language.test(99, [language.lines[0](70).replace(/total/i, 'discount')]);
        expect(await rulesOf(render([...before, gone], was), render(after, is))).toEqual(['test.removed']);
      }),
      RUNS,
    ));

  test('damage on either side gives findings or none, and never an exception', () => {
    const junk = fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.constantFrom(...'(){}[]"`\\#@!.,;:=\n'));
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(30), junk), { minLength: 1, maxLength: 5 });
    return fc.assert(
      fc.asyncProperty(tests, layout, cuts, async (written, style, damage) => {
        const sound = render(written, style);
        const broken = damage.reduce((text, [place, length, put]) => {
          const at = place % (text.length + 1);
          return text.slice(0, at) + put + text.slice(at + length);
        }, sound);
        for (const rule of [...(await rulesOf(sound, broken)), ...(await rulesOf(broken, sound))])
          expect(rule).toMatch(/^test\./);
      }),
      { ...RUNS, numRuns: 150 },
    );
  });
});
