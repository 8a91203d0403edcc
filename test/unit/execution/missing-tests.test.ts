import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mayBeIncomplete, testsNotRunIn } from '../../../src/execution/missing-tests.ts';
import { SkipConditions } from '../../../src/execution/skip-conditions.ts';
import { scanTests } from '../../../src/execution/test-source.ts';
import { executionTools } from '../../../src/tools/execution.ts';

const tools = await executionTools();

const snapshot = (files) => ({
  text: async (path) => files[path],
  list: async () => Object.keys(files).map((path) => ({ path })),
});

test('a file that is too long to search calls for a run on the base', async () => {
  const run = { tests: [{ runner: 'mocha', file: 'a.js', name: 'a', status: 'passed' }], unfinished: [] };
  const isDoubted = (text) =>
    mayBeIncomplete(run, new SkipConditions(tools, snapshot({ 'a.js': text }), snapshot({}), []));
  expect(await isDoubted("it('a', () => {});")).toBe(false);
  expect(await isDoubted(`it('a', () => {});${' '.repeat(2_000_000)}`)).toBe(true);
});

describe('a skipped test', () => {
  const BASE = {
    'src/a.js': 'exports.on = true;\n',
    'test/support.js': "const os = require('node:os');\nexports.isOld = () => os.release() < '5';\n",
    'test/probe.js': "exports.has = () => require('../src/a.js').on;\n",
    'lib/a.py': 'def ready():\n    return True\n',
    'lib/compat.py': 'import sys\nfrom .a import ready\nWIN = sys.platform == "win32"\nREADY = ready()\n',
  };
  /** Whether it takes a run on the base to excuse the skip, when the change appends `added` to the code. */
  async function isDoubted(file, text, result = {}, added = '') {
    const base = { ...BASE, [file]: text };
    const changed = ['src/a.js', 'lib/a.py'];
    const head = { ...base, ...Object.fromEntries(changed.map((path) => [path, `${base[path]}${added}\n`])) };
    const skipped = { runner: 'mocha', file, name: 'TestA', status: 'skipped', ...result };
    return (
      (await testsNotRunIn(file, [skipped], new SkipConditions(tools, snapshot(head), snapshot(base), changed))).skipped
        .length > 0
    );
  }
  const calling = (imports, condition) =>
    `${imports}\nit('TestA', function () {\n  if (${condition}) {\n    this.skip();`;

  test.each([
    [false, "it.skip('TestA', () => {});"],
    [false, "it('TestA');"],
    [false, "it('TestA', { skip: 'not yet' }, () => {});"],
    [false, "it.skipIf(process.platform === 'linux')('TestA', () => {});"],
    [true, "it('TestA', () => {}); it.skip('other', () => {});"],
    [true, "it('TestA', { skip: !require('../src/a.js').on }, () => {});"],
    [true, "import { on } from '../src/a.js';\nit.runIf(on)('TestA', () => {});"],
    [true, "import { on } from 'workspace-package';\nconst off = !on;\nit.skipIf(off)('TestA', () => {});"],
  ])('doubted is %s: %s', async (doubted, text) => expect(await isDoubted('test/a.js', text)).toBe(doubted));

  test.each([
    [false, "const { isOld } = require('./support');", 'isOld()'],
    [true, "const { has } = require('./probe');", '!has()'],
    [true, 'let ready = true; ready = load();', '!ready'],
    [true, '', 'this.broken'],
  ])('doubted is %s: %s if (%s) this.skip()', async (doubted, imports, condition) =>
    expect(await isDoubted('test/a.js', calling(imports, condition), { skippedAt: 4 })).toBe(doubted),
  );

  test.each([
    [false, 'not WIN', ''],
    [false, 'os.environ.get("SLOW")', ''],
    [true, 'not READY', ''],
    [true, 'not WIN', 'compat.WIN = False'],
    [true, 'os.environ.get("SLOW")', 'os.putenv("SLOW", "1")'],
    [true, 'sys.platform == "win32"', 'sys.platform = "win32"'],
  ])('doubted is %s: skipif(%s) beside the new line %j', async (doubted, condition, added) => {
    const guard = `pytest.mark.skipif(${condition}, reason='why')`;
    expect(await isDoubted('test_a.py', 'from lib.compat import READY, WIN\n', { guard }, added)).toBe(doubted);
  });

  test.each([
    [false, '\tt.Skip("later")'],
    [false, '\tif testing.Short() {\n\t\tt.Skip()\n\t}'],
    [true, '\tif !Ready {\n\t\tt.Skip()\n\t}'],
    [true, '\tneedNetwork(t)'],
  ])('doubted is %s: %j', async (doubted, body) =>
    expect(await isDoubted('a_test.go', `func TestA(t *testing.T) {\n${body}\n}\n`)).toBe(doubted),
  );
});

describe('the tests that a file spells out', () => {
  test.each([
    [
      'a.ts',
      "it('a', f); // it('b', f)\nrun(`it('c', f)`); /x/.test('d'); test(`e ${1}`, f); test.only(\"it's\", f)",
      ['a', "it's"],
    ],
    [
      'a.py',
      '"""\ndef test_a(): pass\n"""\n@pytest.fixture\ndef test_b(): pass\ndef test_c():\n    def test_d(): pass\nclass TestE:\n    async def test_f(self): pass',
      ['test_c', 'test_f'],
    ],
    [
      'a_test.go',
      'func TestMain(m *testing.M) {}\nvar s = `\nfunc TestA(t *testing.T) {}`\nfunc TestB(t *testing.T) {}',
      ['TestB'],
    ],
    ['a.rs', '#[test]\nfn a() {}\n#[tokio::test]\nasync fn b() {}\n#[inline]\nfn c() {}', ['a', 'b']],
    ['A.java', '@BeforeEach void a() {}\n@Test\n@DisplayName("x")\npublic void b() {}', ['b']],
  ])('%s', (path, text, titles) => expect(scanTests(tools, path, text).map(({ title }) => title)).toEqual(titles));

  test('are found without end of backtracking', () => {
    expect(scanTests(tools, 'A.java', '@A() '.repeat(20_000))).toEqual([]);
    expect(scanTests(tools, 'a.js', `'${'a'.repeat(1_900_000)}'; it('a', f)`)).toHaveLength(1);
  });

  test('are always words of the file', () => {
    const pieces = [
      "it('a',",
      'test.skip(`',
      '`',
      '"',
      '/*',
      '*/',
      '\n',
      '\\',
      'def test_a',
      '"""',
      '#[test]',
      ' fn a',
      ')',
      '{',
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((parts) => parts.join(''));
    const property = fc.property(fc.constantFrom('a.js', 'a.py', 'a_test.go', 'a.rs'), texts, (path, text) =>
      scanTests(tools, path, text).every(({ title }) => text.replaceAll('\\', '').includes(title.replaceAll('\\', ''))),
    );
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
