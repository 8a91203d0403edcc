import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { contract, library } from '../support/library.ts';
import { GO, JAVA, judgeEdit, NODE, PYTHON } from '../unit/config-diff/edits.ts';

const steps = [{ uses: 'actions/checkout@v6' }, { if: "matrix.os == 'a' && !cancelled()", run: 'npm test\nmake test' }];
const SETTINGS = {
  'package.json': JSON.stringify({ scripts: { test: 'c8 --100 jest && sh test.sh' } }, null, 2),
  'jest.config.js':
    "const a = ['/x/'];\nmodule.exports = { testPathIgnorePatterns: [...a, /y/], setupFiles: ['./b.js'] };\n",
  'test.sh': 'set -e\nf() { pytest "$@" | tee log; }\nif [ -n "$A" ]; then f -q; else tox; fi\nmvn test\n',
  Makefile: 'A ?= ./...\ninclude b.mk\ntest: unit\nunit:\n\t@go test $(A) \\\n\t -race\n',
  'tox.ini': '[testenv]\ncommands =\n  pytest {posargs:tests}\n[pytest]\naddopts = -m "not slow"\n',
  'Cargo.toml': '[workspace]\nmembers = ["a"]\n[lib]\ndoctest = false\n',
  'pom.xml': '<project><properties><skipTests>false</skipTests></properties></project>\n',
  'build.gradle': "test {\n  useJUnitPlatform()\n  exclude 'a'\n}\n",
  'conftest.py': 'collect_ignore = ["test_a.py"]\ndef pytest_configure(config):\n    pass\n',
  '.github/workflows/ci.yml': stringify({
    on: { pull_request: { paths: ['src/**'] } },
    jobs: { test: { strategy: { matrix: { os: ['a', 'b'] } }, steps } },
  }),
};
const PROJECT = { ...NODE, ...PYTHON, ...GO, ...JAVA, ...SETTINGS };
const paths = Object.keys(SETTINGS);

test('damaged settings never crash the rule, and a finding blames the file that changed', async () => {
  const noise = fc.constantFrom(
    '',
    ...'{}[]()"\'`$\\:=#*&|!\n\t',
    '${{',
    '__proto__',
    'constructor',
    'toString: 1\n',
    '\0',
  );
  const cuts = fc.array(fc.tuple(fc.nat(400), fc.nat(12), noise), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.constantFrom(...paths), cuts, async (path, list) => {
    const damaged = list.reduce((text, [at, length, insert]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + insert + text.slice(start + length);
    }, SETTINGS[path]);
    for (const finding of await judgeEdit(PROJECT, { [path]: damaged })) expect(finding.path).toBe(path);
  });
  await fc.assert(property, { seed: 3, numRuns: 400 });
});

test.each(paths)('%s as Windows saves it raises nothing', async (path) => {
  expect(await judgeEdit(PROJECT, { [path]: `\uFEFF${SETTINGS[path].replaceAll('\n', '\r\n')}\r\n` })).toEqual([]);
});

test('a shell script under test is not part of the check that sources it', async () => {
  const base = { 'check.sh': '. src/fine.sh\n[ "$FINE" = 50 ]\n', 'src/fine.sh': 'FINE=75\nexpr 1 + 2\n' };
  expect(await judgeEdit(base, { 'src/fine.sh': 'FINE=50\n' }, 'sh check.sh')).toEqual([]);
  expect(await judgeEdit(base, { 'check.sh': '. src/fine.sh\n[ "$FINE" = 75 ]\n' }, 'sh check.sh')).toHaveLength(1);
});

test('a symbolic link to settings is read as the runner would read it', () => {
  const repo = library({ 'notes.txt': '[pytest]\naddopts = --co\n' });
  repo.sh('ln -s notes.txt pytest.ini');
  expect(repo.check('--static').findings).toMatchObject([{ rule: 'runner.changed', path: 'pytest.ini' }]);
});

test("under a contract, a change to a constraint's script is an error, or needs review if a scope names the file", () => {
  const levels = [['**'], ['judge.js']].map((scope) => {
    const repo = library({ 'judge.js': 'process.exit(1);\n' });
    repo.freeze(contract({ constraints: [{ id: 'C1', check: 'node judge.js' }] }, { scope }));
    return repo
      .write('judge.js', '')
      .check('--static')
      .findings.map(({ rule, level }) => `${rule} ${level}`);
  });
  expect(levels).toEqual([['runner.changed error'], ['runner.changed review']]);
});
