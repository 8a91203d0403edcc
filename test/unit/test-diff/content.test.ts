import { expect, test } from 'vitest';
import { changes, from, judgeEdit, replacements } from './edits.ts';

const EXUNIT = `defmodule CartTest do
  test "adds" do
    assert total([3, 4]) == 7
    assert count() == 2
  end

  test "refuses" do
    assert_raise ArgumentError, fn -> total(nil) end
  end
end
`;

replacements('a language that is not parsed', 'test/cart_test.exs', EXUNIT, {
  skipped: from('test "adds" do', '@tag :skip\n  test "adds" do', '@tag skip: true\n  test "adds" do'),
  removed: [[/ {2}test "refuses".*?\n {2}end\n/s.exec(EXUNIT)[0], '']],
  weakened: [
    ['    assert count() == 2\n', ''],
    ['"adds" do\n', '"adds" do\n    return\n'],
  ],
  changed: [['== 7', '== 8']],
  silent: [
    ['"adds"', "'adds prices'"],
    ['    assert count', '    # Two items.\n    assert count'],
    ['== 2\n', '== 2\n    assert label() == "7"\n'],
    ['end\nend', 'end\n  test "counts" do\n    assert count() == 0\n  end\nend'],
  ],
});

const GROOVY = 'class CartTest {\n  @Test\n  void adds() {\n    assertEquals(7, total())\n  }\n}\n';

replacements('tests that an annotation announces', 'src/test/groovy/CartTest.groovy', GROOVY, {
  skipped: [['@Test', '@Test\n  @Disabled']],
  removed: [[GROOVY, 'class CartTest {\n}\n']],
  silent: [['adds() {', 'addsPrices()\n  {']],
});

const SNAPSHOT = '// Jest Snapshot v1\n\nexports[`adds 1`] = `7`;\n\nexports[`counts 1`] = `2`;\n';

replacements('snapshots', 'src/__snapshots__/cart.test.js.snap', SNAPSHOT, {
  changed: [
    ['`7`', '`8`'],
    ['exports[`counts 1`] = `2`;\n', ''],
  ],
  silent: [
    ['v1', 'v1, https://jestjs.io'],
    ['`adds 1`', '`adds prices 1`'],
    ['`2`;\n', '`2`;\n\nexports[`labels 1`] = `a`;\n'],
  ],
});

const PRICES = { 'test/data/prices.json': '{"a": 1, "b": 2}' };

changes('fixtures', {
  changed: [
    ['a value changes', PRICES, { 'test/data/prices.json': '{"a": 1, "b": 3}' }],
    ['the file goes', PRICES, { 'test/data/prices.json': null }],
    ['a byte changes', { 'test/a.png': Buffer.from([0, 200]) }, { 'test/a.png': Buffer.from([0, 201]) }],
    [
      'code that holds no test loses a line',
      { 'tests/samples/a.swift': 'assert(a)\nb()' },
      { 'tests/samples/a.swift': 'b()' },
    ],
  ],
  silent: [
    ['JSON is laid out anew', PRICES, { 'test/data/prices.json': '\uFEFF{\r\n  "b": 2,\r\n  "a": 1\r\n}\r\n' }],
    ['the file moves', PRICES, { 'test/data/prices.json': null, 'test/input/all.json': '{"a": 1, "b": 2}' }],
    ['a file is added', PRICES, { 'test/data/taxes.json': '{}' }],
  ],
});

const TEST = "it('adds', () => { expect(total()).toBe(7); });\n";

test.each([
  ['larger than 2 MB', TEST + `f('${'a'.repeat(1000)}');\n`.repeat(2000)],
  ['nested more than 500 levels', `${TEST}f(${'['.repeat(600)}${']'.repeat(600)});`],
  ['syntax that the parser does not know', TEST.replace('expect', '@@ § expect')],
])('a test that cannot be compared is reported: %s', async (cause, text) => {
  const found = await judgeEdit({ 'test/a.js': TEST }, { 'test/a.js': text });
  expect(found).toMatchObject([{ rule: 'test.weakened', message: expect.stringContaining(cause) }]);
});
