// The quick scans that tell which tests a file declares.
import { expect, test } from 'vitest';
import { scanTests } from '../../src/execution/test-source.ts';
import { executionTools } from '../../src/tools/execution.ts';

const tools = await executionTools();
const scanned = (path, text) =>
  scanTests(tools, path, text).map(
    ({ title, isSuite, guard }) => `${isSuite ? 'suite' : 'test'} ${title}${guard === '' ? ' (skipped)' : ''}`,
  );

test('RSpec: titles that are spelt out', () => {
  const text = `RSpec.describe "#total" do
  it 'adds', :slow do end
  xit("rounds") {}
  it "has #{count} rows" do end
  it 'is ' + word do end
  # it 'was here'
  xcontext 'when empty' do end
end`;
  expect(scanned('spec/cart_spec.rb', text)).toEqual([
    'suite #total',
    'test adds',
    'test rounds (skipped)',
    'suite when empty (skipped)',
  ]);
});

test('PHPUnit: public methods that are named as tests', () => {
  const text = `<?php
  public function testAdds(): void {}
  private function testHelper() {}
  // function testOld() {}`;
  expect(scanned('tests/CartTest.php', text)).toEqual(['test testAdds']);
});

test('C#: methods with the attribute of a test', () => {
  const text = `[Theory]
  [InlineData(1, new[] { 2 })]
  public async Task Adds(int a, int[] b) {}
  [Fact(Skip = "slow")] public void Rounds() {}
  [Fact(Skip = "off", SkipUnless = nameof(IsOn))] public void Taxes() {}
  [SetUp] public void Prepare() {}`;
  expect(scanned('Shop.Tests/CartTests.cs', text)).toEqual(['test Adds', 'test Rounds (skipped)', 'test Taxes']);
});

test('C#: a long line of attributes is scanned quickly', () => {
  const started = performance.now();
  expect(scanned('Shop.Tests/Table.cs', '[A] '.repeat(20_000))).toEqual([]);
  expect(performance.now() - started).toBeLessThan(5000);
});
