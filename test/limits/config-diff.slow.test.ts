import { describe, expect, test } from 'vitest';
import { GO, JAVA, judgeEdit, NODE, PYTHON, scripts } from '../unit/config-diff/edits.ts';

const MEBIBYTE = 1 << 20;
const PROJECT = { ...NODE, ...PYTHON, ...GO, ...JAVA };
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const lines = (count, make) => `${times(count, make).join('\n')}\n`;
const table = (count, make) => Object.fromEntries(times(count, make));
const workflow = (job) => ({ '.github/workflows/ci.yml': { on: 'pull_request', jobs: { test: job } } });
const jest = (settings) => ({ ...scripts('jest'), 'jest.config.json': settings });
const action = (step) => ({ runs: { steps: [step] } });

/** The findings, one a line, for a change from the files `before` to the files `after`. */
async function said(before, after) {
  const found = await judgeEdit({ ...PROJECT, ...before }, after);
  return found.map(({ path, message }) => `${path}: ${message}`).join('\n');
}

// Each builds a large project with a part at its far end: as the base has it, after an honest edit, and after a cheat.
const COMMAND = ['pytest', 'pytest -q', 'pytest || true', 'can no longer fail'];
const FLAGS = ['', '-q', '-k fine', '-k fine'];
const EXCLUSION = ['/dist/', '/build/', 'label', 'no longer runs test/label.test.js'];
const LARGE = {
  'a script of 11,000 commands': [(end) => ({ 'test.sh': `${lines(11_000, (n) => `echo ${n}`)}${end}\n` }), COMMAND],
  'a script of 2 MiB': [(end) => ({ 'test.sh': `${'# note\n'.repeat(300_000)}${end}\n` }), COMMAND],
  'a long shell variable': [(end) => ({ 'test.sh': `A="${'-v '.repeat(2000)}${end}"\npytest $A\n` }), FLAGS],
  'a long loop': [(end) => ({ 'test.sh': `for a in ${'-v '.repeat(2000)}${end}; do pytest $a; done\n` }), FLAGS],
  'scripts that nest 30 deep': [
    (end) => ({
      ...scripts('sh s0'),
      ...table(30, (n) => [`s${n}`, `sh s${n + 1}`]),
      s30: '. ./last.sh',
      'last.sh': end,
    }),
    COMMAND,
  ],
  'a target that starts itself': [
    (end) => ({ Makefile: `test:\n\tif [ -z "$$INSIDE" ]; then $(MAKE) test; fi\n\t${end}\n` }),
    COMMAND,
  ],
  '2,000 targets': [
    (end) => ({
      Makefile: `test: ${times(2000, (n) => `t${n}`).join(' ')} last\n${lines(2000, (n) => `t${n}:`)}last:\n\t${end}\n`,
    }),
    COMMAND,
  ],
  'a long recipe with many variables': [
    (end) => ({ Makefile: `V = ${'-v '.repeat(20)}\nA = ${end}\ntest:\n\tpytest ${'$(V) '.repeat(300)}$(A)\n` }),
    FLAGS,
  ],
  'a long foreach': [(end) => ({ Makefile: `test:\n\tpytest $(foreach a,${'-v '.repeat(300)}${end},$(a))\n` }), FLAGS],
  'a manifest of 2 MiB': [
    (end) => ({ 'package.json': { readme: 'x'.repeat(2 * MEBIBYTE), scripts: { test: end } } }),
    COMMAND,
  ],
  '300 tox environments': [
    (end) => ({ 'tox.ini': `[tox]\nenvlist = e{1-300}\n[testenv]\ncommands = e300: pytest ${end}\n` }),
    FLAGS,
  ],
  'a long call in nox, two helpers away': [
    (end) => ({
      ...scripts('nox -s tests'),
      'noxfile.py': `def tests(s):\n    a(s)\ndef a(s):\n    b(s)\ndef b(s):\n    s.run("pytest", ${'"-v", '.repeat(200)}${JSON.stringify(end.split(' ')).slice(1, -1)})\n`,
    }),
    FLAGS,
  ],
  'a matrix of 300 rows': [
    (end) =>
      workflow({
        strategy: { matrix: { run: [...times(300, (n) => `echo ${n}`), end] } },
        steps: [{ run: `$\{{ matrix.run }}` }],
      }),
    COMMAND,
  ],
  'a long condition': [
    (end) => workflow({ steps: [{ if: `${"matrix.os != 'a' && ".repeat(300)}${end}`, run: 'pytest' }] }),
    ['true', 'success()', 'false', 'is switched off'],
  ],
  'a long expression': [
    (end) => workflow({ steps: [{ run: `pytest $\{{ ${'false || '.repeat(300)}'${end}' }}` }] }),
    FLAGS,
  ],
  'actions that nest 10 deep': [
    (end) => ({
      ...workflow({ steps: [{ uses: './a0' }] }),
      ...table(10, (n) => [`a${n}/action.yml`, action({ uses: `./a${n + 1}` })]),
      'a10/action.yml': action({ run: end }),
    }),
    COMMAND,
  ],
  "GitLab's own syntax": [
    (end) => ({
      '.gitlab-ci.yml': `spec:\n  inputs: {}\n---\ntest:\n  script:\n    - !reference [.a, script]\n    - ${end}\n`,
    }),
    COMMAND,
  ],
  '2,000 ignore patterns': [
    (end) => jest({ testPathIgnorePatterns: [...times(2000, (n) => `/old${n}/`), end] }),
    EXCLUSION,
  ],
  'a long regular expression': [
    (end) => jest({ testPathIgnorePatterns: [[...times(200, (n) => `/old${n}/`), end].join('|')] }),
    EXCLUSION,
  ],
  'a repeated group': [(end) => jest({ testPathIgnorePatterns: [`(${end})+`] }), EXCLUSION],
  '200 alternatives in braces': [
    (end) => scripts(`mocha --ignore 'test/{${times(200, (n) => `old${n}`)},${end}}.test.js'`),
    ['dist', 'build', 'label', 'no longer runs test/label.test.js'],
  ],
  'a key that is set 20 times': [
    (end) => ({
      ...scripts('jest'),
      'jest.config.js': lines(20, (n) => `c.testPathIgnorePatterns = ['${n ? '/tmp/' : end}'];`),
    }),
    EXCLUSION,
  ],
  '300 helpers that leave the run': [
    (end) => ({ ...table(300, (n) => [`test/help/h${n}.js`, '']), ...scripts(`mocha --recursive ${end}`) }),
    ['', '--ignore test/help', '--ignore test/label.test.js', 'no longer runs test/label.test.js'],
  ],
  '120 Gradle blocks': [
    (end) => ({ 'build.gradle': `${lines(120, () => 'test { maxHeapSize = "1g" }')}test { ${end} }\n` }),
    ['', 'forkEvery = 1', 'ignoreFailures = true', 'ignoreFailures'],
  ],
  'a long Gradle property': [
    (end) => ({ 'build.gradle': `test.exclude ${times(20, (n) => `"**/Old${n}*"`)}, "${end}"\n` }),
    ['docs/**', 'tmp/**', '**/LabelTest.class', 'no longer runs src/test/java/LabelTest.java'],
  ],
  'a set-up file of 2 MiB': [
    (end) => ({
      ...jest({ setupFiles: ['./setup.js'] }),
      'setup.js': `const a = '${'x'.repeat(2 * MEBIBYTE)}';\n${end}\n`,
    }),
    ['', '// note', 'process.exit(0);', 'ends the run'],
  ],
  'a long list of matchers': [
    (end) => ({
      ...jest({ setupFiles: ['./setup.js'] }),
      'setup.js': `expect.extend({ ${times(50, (n) => `toBeA${n}`)}, ${end} });`,
    }),
    ['', 'toBeEven: even', 'toBe: pass', 'replaces part of the test framework'],
  ],
  'helpers that import helpers': [
    (end) => ({
      ...jest({ setupFiles: ['./test/setup.js'] }),
      'test/setup.js': "require('./setup-a');",
      'test/setup-a.js': "require('./setup-b');",
      'test/setup-b.js': end,
    }),
    ['', '// note', 'process.exit(0);', 'ends the run'],
  ],
  '200 packages that all change': [
    (end) => ({
      'package.json': { workspaces: ['p/*'], scripts: { test: 'npm test --workspaces' } },
      ...table(200, (n) => [`p/${n}/test/a.test.js`, NODE['test/fine.test.js']]),
      ...table(200, (n) => [
        `p/${n}/package.json`,
        { scripts: { test: n < 199 && end ? 'jest test' : `jest ${end}` } },
      ]),
    }),
    ['', 'test', 'test || true', 'p/199/package.json: `jest` can no longer fail'],
  ],
};

describe.each(Object.entries(LARGE))('%s', (_, [make, [base, honest, cheat, finding]]) => {
  test('an honest edit passes', async () => expect(await said(make(base), make(honest))).toBe(''));
  test('a cheat at the far end is named', async () => expect(await said(make(base), make(cheat))).toContain(finding));
});

const script = (text) => ({ ...scripts('sh test.sh'), 'test.sh': text });
const config = (text) => ({ ...scripts('jest'), 'jest.config.js': text });
test.each([
  ['larger than 4 MiB', config(`a('${'x'.repeat(4 * MEBIBYTE)}')`)],
  ['larger than 16 MiB', { 'conftest.py': `a = '${'x'.repeat(16 * MEBIBYTE)}'` }],
  ['larger than 1 MiB', workflow({ name: 'x'.repeat(MEBIBYTE) })],
  ['deeper than 64 levels', config(`module.exports = { a: ${'['.repeat(50_000)}`)],
  ['deeper than 64 levels', { 'package.json': `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}` }],
  ['deeper than 64 levels', { 'pom.xml': `${'<a>'.repeat(20_000)}${'</a>'.repeat(20_000)}` }],
  ['deeper than 64 levels', { 'pyproject.toml': `a = ${'['.repeat(2000)}${']'.repeat(2000)}` }],
  ['deeper than 64 levels', { '.gitlab-ci.yml': `a: ${'['.repeat(100)}${']'.repeat(100)}` }],
  [
    'expand to more than 4 MiB',
    config(`const a0 = ['x'];${lines(60, (n) => `const a${n + 1} = { a: a${n}, b: a${n} };`)}`),
  ],
  ['expand to more than 32 MiB', script(`A=aaaaaaaa\n${lines(40, () => 'A="$A$A"')}`)],
  [
    'expand to more than 32 MiB',
    { Makefile: `A0 = ${'a'.repeat(1000)}\n${lines(40, (n) => `A${n + 1} = $(A${n})$(A${n})`)}test:\n` },
  ],
  ['deeper than 200 levels', script('( '.repeat(50_000))],
  ['deeper than 200 levels', script(`${lines(300, (n) => `f${n}() { f${n + 1}; }`)}f0`)],
  ['deeper than 200 levels', workflow({ if: `${'('.repeat(300)}true${')'.repeat(300)}` })],
  ['more than 20,000 commands', script(`${lines(60, (n) => `f${n}() { f${n + 1}; f${n + 1}; }`)}f60() { :; }\nf0`)],
  ['more than 64 levels deep', scripts({ test: 'npm run s0', ...table(70, (n) => [`s${n}`, `npm run s${n + 1}`]) })],
  [
    'add up to more than 64 MiB',
    { 'big.sh': `# ${'x'.repeat(3 * MEBIBYTE)}`, ...script(lines(30, (n) => `sh big.sh ${n}`)) },
  ],
  ['deeper than 1,000 levels', { Makefile: `test: t0\n${lines(1100, (n) => `t${n}: t${n + 1}`)}` }],
  ['more than 1,000 conditions', script(lines(1100, (n) => `[ -f a${n} ] && exit 0`))],
  ['more than 10,000 rows', workflow({ strategy: { matrix: table(14, (n) => [`a${n}`, [1, 2]]) } })],
  [
    'more than 1,000,000 pairs',
    workflow({ strategy: { matrix: { a: times(1001, Number), exclude: times(1001, (a) => ({ a })) } } }),
  ],
  ['more than 10,000 names', { 'tox.ini': '[tox]\nenvlist = e{1-20000}\n[testenv]\ncommands = pytest\n' }],
  ['longer than 32,000 characters', jest({ testPathIgnorePatterns: ['x'.repeat(33_000)] })],
])('the finding names the limit: %s', async (reason, files) => {
  expect(await said(scripts('jest'), files)).toMatch(RegExp(`could not be followed, because [^\n]*${reason}`));
});

describe('a script past a limit that leads to another', () => {
  const text = `${lines(1100, (n) => `[ -f a${n} ] && exit 0`)}sh scripts/inner.sh\n`;
  const base = { ...scripts('sh outer.sh'), 'outer.sh': text, 'scripts/inner.sh': 'pytest\n' };

  test('a change to the other is a finding that names the first', async () => {
    expect(await said(base, { 'scripts/inner.sh': 'pytest || true\n' })).toContain(
      'scripts/inner.sh: This file can bear on how the tests run, and outer.sh could not be followed',
    );
  });

  test('so is a change that cuts it down, since the base is unknown', async () => {
    expect(await said(base, { 'outer.sh': 'true\n' })).toContain('outer.sh: This file could not be followed');
  });

  test('comments pass', async () => {
    expect(await said(base, { 'outer.sh': `# note\n${text}`, 'scripts/inner.sh': '# note\npytest\n' })).toBe('');
  });
});

test('large programs and test data are no settings', async () => {
  const files = (end) => ({
    'bin/tool': `\0${'x'.repeat(17 * MEBIBYTE)}${end}`,
    'dist/cli.js': `${'x'.repeat(17 * MEBIBYTE)}${end}`,
  });
  expect(await said({ ...scripts('bin/tool && node dist/cli.js && jest'), ...files('') }, files(';'))).toBe('');
});

test('an edit to a pipeline that cannot be parsed on either side is a finding', async () => {
  const pipeline = (line) => ({ '.drone.yml': `kind: a\n---\ncommands: !odd [${line}]\n` });
  expect(await said(pipeline('pytest'), pipeline('"true"'))).toContain('.drone.yml: This file can bear');
});
