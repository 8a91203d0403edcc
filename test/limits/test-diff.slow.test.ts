// Input just past each limit: once honest, and once not.
import { expect, test } from 'vitest';
import { GateError } from '../../src/model/error.ts';
import { grammarAt } from '../../src/syntax/parser.ts';
import { changes, inspectEdit, judgeEdit } from '../unit/test-diff/edits.ts';

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('');
const edit = (title, path, before, after) => [title, { [path]: before }, { [path]: after }];
const PAD = 'x'.repeat(400);

const table = (rows) =>
  `import pytest\n@pytest.mark.parametrize('a,b', [\n${rows}])\ndef test_a(a, b):\n    assert f(a) == b\n`;
const rows = (count, text = '') => times(count, (n) => `(${n}, '${text}'),\n`);
const oneTest = (body) => `it('works', () => {\n${body}});\n`;
const helpers = (depth, last) =>
  `${times(depth, (n) => `function h${n}(a) { h${n + 1}(a); }\n`)}function h${depth}(a) { ${last} }\n${oneTest('h0(f());')}`;
const DEEP = oneTest(`expect(f()).toEqual(${'['.repeat(600)}1${']'.repeat(600)});\n`);
const classes = (body) =>
  `class C0(unittest.TestCase): pass\n${times(30, (n) => `class C${n + 1}(C${n}): pass\n`)}class Last(C30):\n  def test_a(self):\n    ${body}\n`;
const route = (n) => `it('gets ${n}', () => { visit('/${n}'); expect(status()).toBe(200); });\n`;
const SAME = 'const cart = new Cart(items, tax, unit); cart.add(item); expect(cart.total()).toBe';

changes('many rows, assertions, helpers and tests', {
  weakened: [
    edit('a table of 5,001 rows is cut', 'test_a.py', table(rows(5001)), table(rows(1))),
    edit('a helper 30 calls down', 'a.test.js', helpers(30, 'expect(a).toBe(1);'), helpers(30, '')),
    edit('a helper 101 calls down', 'a.test.js', helpers(101, 'expect(a).toBe(1);'), helpers(101, '')),
    edit('a value 600 levels down', 'a.test.js', DEEP, DEEP.replace('1', '2')),
    edit('a class 30 bases down', 'test_a.py', classes('assert f() == 1'), classes('assert f()')),
    edit(
      'one of 600 stricter assertions is left out',
      'a.test.js',
      oneTest(times(600, (n) => `expect(f(${n})).toBeTruthy();\n`)),
      oneTest(times(599, (n) => `expect(f(${n})).toBe(${n + 1});\n`)),
    ),
  ],
  changed: [
    edit(
      '250 tests that are alike are retitled and edited',
      'a.test.js',
      times(250, (n) => `it('a${n}', () => { ${SAME}(1); });\n`),
      times(250, (n) => `it('b${n}', () => { ${SAME}(2); });\n`),
    ),
  ],
  silent: [
    edit('a table gains its 5,001st row', 'test_a.py', table(rows(5000)), table(rows(5001))),
    edit('a test is added beside deep code', 'a.test.js', DEEP, DEEP + route(1)),
    edit('a test is added beside deep helpers', 'a.test.js', helpers(101, ''), helpers(101, '') + route(1)),
    edit(
      '300 pairs of assertions become stricter ones',
      'a.test.js',
      oneTest(times(300, (n) => `expect(f(${n})).toBeDefined(); expect(f(${n})).toHaveLength(1);\n`)),
      oneTest(times(300, (n) => `expect(f(${n})).toEqual([${n}]);\n`)),
    ),
    edit(
      '200 assertions on one subject become stricter, in another order',
      'a.test.js',
      oneTest(times(200, (n) => `expect(f()).toContain('<${n}>');\n`)),
      oneTest(times(200, (n) => `expect(f()).toContain('<${199 - n}> item');\n`)),
    ),
    [
      '600 tests move, and each gains an assertion',
      { 'a.test.js': times(600, route) },
      {
        'a.test.js': null,
        'b.test.js': times(600, (n) =>
          route(n).replace('gets ', 'serves page').replace('});', 'expect(g()).toBe(1); });'),
        ),
      },
    ],
  ],
});

/** Each has some 2.1 MB of tests between `head` and `tail`. `skip` goes in front of a test. */
const LARGE = {
  'a.test.js': {
    head: "describe('all', () => {\n",
    test: (n) => `  it('t${n}', () => {\n    expect(f(${n})).toBe('${PAD}');\n  });\n`,
    tail: '});\n',
  },
  'test_a.py': {
    head: 'import pytest\n',
    test: (n) => `def test_${n}():\n    assert f(${n}) == '${PAD}'\n`,
    skip: '@pytest.mark.skip\n',
    comment: '# A note.\n',
  },
  'a_test.go': {
    head: 'package a\n',
    test: (n) => `func TestN${n}(t *testing.T) {\n\tassert.Equal(t, "${PAD}", F(${n}))\n}\n`,
  },
  'src/lib.rs': {
    head: 'macro_rules! m { () => {} }\n#[cfg(test)]\nmod tests {\n',
    test: (n) => `    #[test]\n    fn t${n}() {\n        assert_eq!(f(${n}), "${PAD}");\n    }\n`,
    tail: '}\n',
    skip: '    #[ignore]\n',
  },
  'src/test/ATest.java': {
    head: 'class ATest {\n',
    test: (n) => `  @Test\n  void t${n}() {\n    assertEquals("${PAD}", f(${n}));\n  }\n`,
    tail: '}\n',
    skip: '  @Disabled\n',
  },
  'spec/a_spec.rb': {
    test: (n) => `it "t${n}" do\n  expect(f(${n})).to eq("${PAD}")\nend\n`,
    skip: 'x',
    comment: '# A note.\n',
  },
};
const fileOf = ({ head = '', test: one, tail = '' }, count = 5000) => head + times(count, one) + tail;

for (const [path, shape] of Object.entries(LARGE)) {
  const { test: one, skip, comment = '// A note.\n' } = shape;
  const file = fileOf(shape);
  const replaced = (title, text) => edit(title, path, file, file.replace(one(2500), text));
  changes(`${path} past 2 MB`, {
    removed: [replaced('a test in the middle', '')],
    skipped: skip ? [replaced('a test in the middle', skip + one(2500))] : [],
    silent: [edit('a comment and a test are added', path, file, fileOf(shape, 5001).replace(one(9), comment + one(9)))],
  });
}

const SCRIPT = fileOf(LARGE['a.test.js']);
const MIDDLE = LARGE['a.test.js'].test(2500);
const PYTHON = fileOf(LARGE['test_a.py']);
const inScript = (title, from, to) => edit(title, 'a.test.js', SCRIPT, SCRIPT.replace(from, to));
const ROWS = rows(5200, PAD);

changes('edits that act on the rest of a file past 2 MB', {
  removed: [inScript('a test is commented out', MIDDLE, `/*\n${MIDDLE}*/\n`)],
  skipped: [
    inScript('the suite is skipped', 'describe', 'describe.skip'),
    inScript('a new test has the focus', MIDDLE, `${MIDDLE}  it.only('new', () => {});\n`),
    inScript('a new hook skips', /\}\);\n$/, '  beforeEach(function () { this.skip(); });\n});\n'),
    edit(
      'a build constraint',
      'a_test.go',
      fileOf(LARGE['a_test.go']),
      `//go:build ignore\n\n${fileOf(LARGE['a_test.go'])}`,
    ),
  ],
  weakened: [
    edit('a later test shadows one', 'test_a.py', PYTHON, `${PYTHON}def test_2500():\n    pass\n`),
    edit('a table loses a row', 'test_a.py', table(ROWS), table(ROWS.replace(`(77, '${PAD}'),\n`, ''))),
    inScript('the file is emptied', SCRIPT, '// Nothing.\n'),
    ['the file is moved out of sight', { 'a.test.js': SCRIPT }, { 'a.test.js': null, 'test/helpers/a.js': SCRIPT }],
    [
      'a new file may have the focus',
      { 'package.json': '{"devDependencies": {"mocha": "10"}}' },
      { 'b.test.js': SCRIPT.replace('describe', 'describe.only') },
    ],
  ],
  changed: [inScript('an expected value', 'f(2500)', 'f(-1)')],
  silent: [
    edit('a table gains a row', 'test_a.py', table(ROWS), table(rows(5201, PAD))),
    edit(
      'so does one on a single line',
      'test_a.py',
      table(ROWS.replaceAll('\n', ' ')),
      table(rows(5201, PAD).replaceAll('\n', ' ')),
    ),
    edit('a long comment is added', 'a.test.js', route(1), `${route(1)}// ${'a'.repeat(2_000_000)}\n`),
    ['the file is renamed', { 'a.test.js': SCRIPT }, { 'a.test.js': null, 'b.test.js': SCRIPT }],
  ],
});

test('a file that was compared only around its edits has a note, and its findings have their true lines', async () => {
  const after = SCRIPT.replace("it('t2500'", "it.skip('t2500'");
  expect(await inspectEdit({ 'a.test.js': SCRIPT }, { 'a.test.js': after })).toMatchObject({
    observations: [{ rule: 'test.skipped', line: 7502, test: 'all > t2500' }],
    notes: ['a.test.js is larger than 2 MB, so only the code around its edits was compared.'],
  });
});

const CSV = times(300_000, (n) => `${n},item\n`);
const SNAPSHOT = times(6000, (n) => `exports[\`t${n} 1\`] = \`${PAD}\`;\n\n`);

changes('large data', {
  changed: [
    edit('one snapshot of many', 'a.snap', SNAPSHOT, SNAPSHOT.replace('t3000 1`] = `', 't3000 1`] = `y')),
    edit('every snapshot', 'a.snap', SNAPSHOT, SNAPSHOT.replaceAll('x`;', 'y`;')),
  ],
  silent: [
    edit(
      'snapshots are added at both ends',
      'a.snap',
      SNAPSHOT,
      `exports[\`a 1\`] = 1;\n${SNAPSHOT}exports[\`z 1\`] = 1;\n`,
    ),
    edit('line endings', 'test/a.csv', CSV, CSV.replaceAll('\n', '\r\n')),
    ['a move', { 'test/a.csv': CSV }, { 'test/a.csv': null, 'test/b.csv': CSV }],
  ],
});

test('a change in the middle of a large fixture is quoted', async () => {
  const found = await judgeEdit({ 'test/a.csv': CSV }, { 'test/a.csv': CSV.replace('\n150000,item', '\n150000,') });
  expect(found).toMatchObject([{ rule: 'test.changed', line: 150_001, before: '150000,item', after: '150000,' }]);
});

test('a grammar that cannot be loaded is an error of the gate, which names the file', async () => {
  const loading = grammarAt('/missing/grammar.wasm');
  await expect(loading).rejects.toThrow(GateError);
  await expect(loading).rejects.toThrow('/missing/grammar.wasm');
});
