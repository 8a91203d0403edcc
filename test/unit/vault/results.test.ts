import { expect, test } from 'vitest';
import { executionTools } from '../../../src/tools/execution.ts';
import { contentsOf } from '../../../src/vault/contents.ts';
import { isGreen, matchResults } from '../../../src/vault/results.ts';

const tools = await executionTools();

const [A, B] = ['test/a.test.js', 'test/b.test.js'];
const TWO = "it('one', () => {});\nit('two', () => {});\n";
const ROWS = 'for (const row of rows) it(row.name, () => {});\n';
const JAVA = 'src/test/java/ATest.java';
const JUNIT = {
  [JAVA]: `class ATest {
  @Test void is_plain() {}
  @Test @DisplayName("has a (nice) name") void named() {}
  @ParameterizedTest @ValueSource(ints = {1, 2}) void rows(int days) {}
}`,
};
const cases = (...names) => names.map((name) => `${JAVA}|ATest > ${name}`);

/** A result is "FILE|NAME", with "!" before it if it failed. */
async function account(sources, results, run = {}) {
  const files = Object.entries(sources).map(([path, text]) => ({ path, content: Buffer.from(text) }));
  const tests = results.map((result) => {
    const [file, name] = result.replace(/^!/, '').split('|');
    const runner = { py: 'pytest', go: 'go', java: 'junit' }[file.split('.').at(-1)] ?? 'node:test';
    return { runner, file, name, status: result.startsWith('!') ? 'failed' : 'passed' };
  });
  return matchResults(tools, await contentsOf({ files }), { tests, unfinished: [], timedOut: false, ...run });
}

test.each([
  ['every test passed', { [A]: TWO }, [`${A}|one`, `${A}|two`]],
  ['only a visible test failed', { [A]: TWO }, [`${A}|one`, `${A}|two`, `!${B}|one`]],
  ['the tests were compiled', { 'test/a.test.ts': TWO }, ['dist/test/a.test.js|one', 'dist/test/a.test.js|two']],
  [
    'titles are computed',
    { [A]: `describe(name, () => { ${ROWS} it('b', () => {}); });` },
    [`${A}|x > y`, `${A}|x > b`],
  ],
  [
    'a function makes the tests',
    { [A]: 'function check(n) { it(`is ${n}`, () => {}); }\ncheck(1);\ncheck(2);\n' },
    [`${A}|is 1`, `${A}|is 2`],
  ],
  [
    'a hidden helper makes them',
    { [A]: "require('./shared')();", 'test/shared.js': `module.exports = () => {\n${TWO}};` },
    [`${A}|one`, `${A}|two`],
  ],
  ['a fixture looks like a test', { [A]: TWO, 'test/fixtures/c.test.js': TWO }, [`${A}|one`, `${A}|two`]],
  [
    'pytest added parameters',
    { 'test_a.py': 'class TestA:\n    def test_b(self, x): pass\n' },
    ['test_a.py|TestA > test_b[1 > 0]'],
  ],
  [
    'go left out a benchmark and an example without output',
    { 'a_test.go': 'package a\nfunc TestA(t *testing.T) {}\nfunc BenchmarkA(b *testing.B) {}\nfunc ExampleA() {}\n' },
    ['a_test.go|TestA'],
  ],
  ['Maven names them', JUNIT, cases('rows{int}[1]', 'rows(int)[2]', 'named', 'is_plain')],
  ['Gradle names them', JUNIT, cases('[1] 1', '[2] 2', 'has a (nice) name', 'is plain')],
])('a suite is green when %s', async (_, sources, results) => {
  expect(isGreen(await account(sources, results))).toBe(true);
});

test.each([
  ['nothing ran', { [A]: '' }, [`${A}|`]],
  ['one test is missing', { [A]: TWO }, [`${A}|one`]],
  ['one passed twice', { [A]: TWO }, [`${A}|one`, `${A}|one`]],
  ['two tests of one title have one result', { [A]: TWO.replace('two', 'one') }, [`${A}|one`]],
  ['a visible test has the missing title', { [A]: TWO }, [`${A}|one`, `${B}|two`]],
  ['one of two files did not run', { [A]: ROWS, [B]: ROWS }, [`${A}|x`, `${A}|y`]],
  ['one row failed', { [A]: ROWS }, [`${A}|x`, `!${A}|y`]],
  ['the file failed after its tests', { [A]: TWO }, [`${A}|one`, `${A}|two`, `!${A}|`]],
  [
    'a test failed that a visible helper made',
    { [A]: `require('./help')(3);\n${TWO}` },
    [`${A}|one`, `${A}|two`, '!test/help.js|3'],
  ],
  ['the runner stopped early', { [A]: ROWS }, [`${A}|x`], { unfinished: ['It stopped.'] }],
  ['Gradle has rows to spare, and lacks a test', JUNIT, cases('[1] 1', '[2] 2', 'is_plain')],
])('a suite is not green when %s', async (_, sources, results, run) => {
  expect(isGreen(await account(sources, results, run))).toBe(false);
});

test('rows count for the test whose title they fit', async () => {
  const source = "it.each([1])('adds %i', () => {});\nfor (const n of [1]) it('takes ' + n + ' off', () => {});\n";
  const { outcomes } = await account({ [A]: source }, [`!${A}|takes 1 off`, `${A}|adds 1`, `${A}|adds 2`]);
  expect(outcomes.map(({ status, results }) => [status, results.length])).toEqual([
    ['passed', 2],
    ['failed', 1],
  ]);
});
