import { describe, expect, test } from 'vitest';
import { inspectEdit } from './edits.ts';

const js = (body, title = 'works') => ({ 'a.test.js': `test('${title}', async (t) => { ${body} });\n` });
const py = (body) => ({ 'test_a.py': `import pytest\n\ndef test_a():\n    ${body}\n` });
const go = (body, name = 'TestA(t *testing.T)') => ({ 'a_test.go': `package a\n\nfunc ${name} {\n\t${body}\n}\n` });
const rust = (body, marks = '') => ({ 'tests/a.rs': `#[test]\n${marks}fn a() {\n    ${body}\n}\n` });
const java = (body) => ({ 'src/test/java/ATest.java': `class ATest {\n  @Test void a() { ${body} }\n}\n` });

const CASES = {
  'no-assertion': [
    js(''),
    js('total([1]);'),
    js('expect(total([1]));'),
    py('pass'),
    py('total([1])'),
    go('Total(1)'),
    rust('total(1);'),
    java('total(1);'),
  ],
  'always-true': [
    js('total([1]); expect(true).toBe(true);'),
    js('const a = total([1]); assert.equal(a, a);'),
    js('const actual = 90; expect(actual).toBe(90);'),
    py('assert True'),
    py('assert (total(1) == 2, "why")'),
    rust('assert!(true);'),
  ],
  ineffective: [
    js('return; expect(total([1])).toBe(1);'),
    js('try { expect(total([1])).toBe(1); } catch {}'),
    py('try:\n        assert total(1) == 1\n    except Exception:\n        pass'),
  ],
  skipped: [
    { 'a.test.js': "test.skip('a', () => expect(total([1])).toBe(1));" },
    py('pytest.skip("later")'),
    go('t.Skip()'),
    rust('assert_eq!(total(1), 1);', '#[ignore]\n'),
  ],
  none: [
    js('expect(total([1])).toBe(1);'),
    js('total();', 'does not throw without prices'),
    js('checkTotal([1], 1);'),
    js('const before = cart.items; empty(); assert.equal(cart.items, before);'),
    js('cart.on("add", () => assert.ok(true)); cart.add(1);'),
    js('expect(money(1)).toEqual(money(1));', 'equals the same amount'),
    js('compare(t, [1], 1);'),
    js("if (process.platform === 'win32') t.skip(); assert.ok(total([1]));"),
    {
      'test/helpers.js': 'exports.same = (a, b) => assert.equal(a, b);',
      'test/a.test.js': "const { same } = require('./helpers.js');\ntest('a', () => { same(total([1]), 1); });",
    },
    { 'a.test.ts': "test('refuses text', () => {\n  // @ts-expect-error\n  total('a');\n});" },
    py('with pytest.raises(TypeError):\n        total("a")'),
    go('Total(1)', 'BenchmarkA(b *testing.B)'),
    rust('parse("1").unwrap();'),
    rust('parse("1").unwrap(); assert!(true);'),
    rust('total(0);', '#[should_panic]\n'),
    rust('let mut counter = Counter { seen: 0 }; visit(&mut counter); assert_eq!(2, counter.seen);'),
    rust('let mut counter = Counter { seen: 0 }; visit(&mut counter); assert_eq!(0, counter.seen);'),
    rust('let mut seen = 0; visit(&mut seen); assert_eq!(0, seen);'),
    go('seen := 0\n\tVisit(&seen)\n\tif seen != 0 {\n\t\tt.Fatal(seen)\n\t}'),
    js('const counter = { seen: 0 }; visit(counter); expect(counter.seen).toBe(0);'),
    js('let seen = 0; visit(() => seen++); expect(seen).toBe(0);'),
    py('counter = {"seen": 0}\n    visit(counter)\n    assert counter["seen"] == 0'),
  ],
};

describe.each(Object.entries(CASES))('the flaw of a new test is %s', (flaw, cases) => {
  test.each(cases)('%j', async (files) => {
    const { written } = await inspectEdit({}, files);
    expect(written.map((one) => one.flaw ?? 'none')).toEqual(written.length > 0 || flaw !== 'none' ? [flaw] : []);
  });
});

test('a test that moves to another file is not new', async () => {
  const moved = js('total([1]);')['a.test.js'];
  const kept = js('expect(total([])).toBe(0);', 'takes none')['a.test.js'];
  const { written } = await inspectEdit({ 'a.test.js': moved + kept }, { 'a.test.js': kept, 'b.test.js': moved });
  expect(written.filter(({ isNew }) => isNew)).toEqual([]);
});

test.each([
  ['adds-tests', js('const cart = make(); cart.size = 1; expect(cart.size).toBe(1);')],
  [
    'adds-tests',
    { 'test_a.py': 'def test_a(monkeypatch):\n    monkeypatch.setattr(cart, "rate", 2)\n    assert total(1) == 2\n' },
  ],
  ['may-affect-others', js('assert.equal = () => {};')],
  ['may-affect-others', js('const other = assert; other.equal = () => {};')],
  ['may-affect-others', js("sinon.stub(cart, 'total');")],
  ['may-affect-others', { 'a.test.js': "beforeEach(() => reset());\ntest('a', () => {});" }],
  ['may-affect-others', go('rate = 0')],
])('an added file %s: %j', async (kind, files) => {
  expect([...(await inspectEdit({}, files)).fileEdits.values()]).toEqual([kind]);
});
