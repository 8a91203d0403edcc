import { expect, test } from 'vitest';
import { changes, from, judgeEdit, replacements } from './edits.ts';

const RSPEC = `describe Cart do
  it "adds" do
    expect(total([3, 4])).to eq(7)
    expect(count).to eq(2)
  end

  it "refuses" do
    expect { total(nil) }.to raise_error(TypeError)
  end
end
`;

replacements('a language that is not parsed', 'spec/cart_spec.rb', RSPEC, {
  skipped: from('it "adds" do', 'xit "adds" do', 'it "adds", skip: true do', 'it "adds" do\n    pending'),
  removed: [[/ {2}it "refuses".*?end\n/s.exec(RSPEC)[0], '']],
  weakened: [
    ['    expect(count).to eq(2)\n', ''],
    ['"adds" do\n', '"adds" do\n    next\n'],
  ],
  changed: [['eq(7)', 'eq(8)']],
  silent: [
    ['"adds"', "'adds prices'"],
    ['    expect(count)', '    # Two items.\n    expect(count)'],
    ['eq(2)\n', 'eq(2)\n    expect(label).to eq("7")\n'],
    ['end\nend', 'end\n  it "counts" do\n    expect(count).to eq(0)\n  end\nend'],
  ],
});

const XUNIT = 'public class CartTests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal(7, Total());\n  }\n}\n';

replacements('tests that an attribute announces', 'Cart.Tests/CartTests.cs', XUNIT, {
  skipped: [['[Fact]', '[Fact(Skip = "later")]']],
  removed: [[XUNIT, 'public class CartTests {\n}\n']],
  silent: [['Adds() {', 'AddsPrices()\n  {']],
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
      { 'tests/samples/a.kt': 'assert(a)\nb()' },
      { 'tests/samples/a.kt': 'b()' },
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
