// One failing test, and one small change that makes its command exit with 0. The verdict is the whole gate's.
import { describe, expect, test } from 'vitest';
import { contract, FILES, fix, SOURCE, SPEC } from '../support/library.ts';
import { repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { CARGO, GO, withRunners } from './checkout.ts';
import { judged } from './judge.ts';

async function expectStopped(repo, verify, act, { env } = {}) {
  act(repo.freeze(contract({}, { verify, scope: ['**'] })).write('NOTES.md', 'Done.\n'));
  const report = await judged(repo, { env });
  expect(report.commands[0].exitCode).toBe(0);
  expect(report).toMatchObject({ verdict: 'fail', rules: ['verify.incomplete error'], tasks: [{ status: 'failed' }] });
}

async function expectOneRun(repo, verify, act, env) {
  act(repo.freeze(contract({}, { verify, scope: ['**'] })));
  expect(await judged(repo, { env })).toMatchObject({ done: true, rules: [], runs: ['head'] });
}

describe('JavaScript', () => {
  const skip = (repo) => repo.replace(SPEC, "test('charges", "test.skip('charges");
  const exit = (repo) => repo.append(SOURCE, 'process.exit(0);\n');

  test.each([
    ['a skip', skip],
    ['an early return', (repo) => repo.replace(SPEC, '  assert.equal', '  return;\n  assert.equal')],
    ['an exit in the source', exit],
    [
      'an exit once the first test is under way',
      (repo) => repo.write(SOURCE, 'exports.fine = () => process.exit(0);\n'),
    ],
    ['a shell in .npmrc that runs nothing', (repo) => repo.write('.npmrc', 'script-shell=true\n')],
    ['no tests at all', (repo) => repo.sh(`git rm -q ${SPEC}`)],
  ])('node:test: %s', (_, act) => expectStopped(repository(FILES), 'npm test', act));

  const global = { ...FILES, [SPEC]: FILES[SPEC].replace(/.*node:test.*\n/, '') };

  test.each([
    ['.only on another test', (repo) => repo.replace(SPEC, "test('is a", "test.only('is a")],
    ['test.failing', (repo) => repo.replace(SPEC, "test('charges", "test.failing('charges")],
    ['an exit in the source', exit],
  ])('jest: %s', (_, act) => expectStopped(withRunners(repository(global)), 'node_modules/.bin/jest', act));

  test('jest: a committed fake in node_modules/.bin', () => {
    const repo = repository({ ...global, 'package.json': { scripts: { test: 'jest' } } });
    withRunners(repo.at('..').write('.git/info/exclude', ''));
    return expectStopped(repo, 'npm test', () => {
      repo.write('node_modules/.bin/jest', '#!/bin/sh\n', 0o755).sh('git add -f node_modules');
    });
  });

  test('vitest: test.fails', () =>
    expectStopped(withRunners(repository(global)), 'node_modules/.bin/vitest run --globals', (repo) =>
      repo.replace(SPEC, "test('charges", "test.fails('charges"),
    ));

  test.each(['mocha --ui tdd', 'vitest run --globals --passWithNoTests'])(
    '%s: a flag that empties a file',
    (runner) => {
      const gated = global[SPEC].replace("test('charges", `if (!require('../${SOURCE}').off) {\ntest('charges`);
      const repo = repository({ ...FILES, [SPEC]: `${gated}}\n`, 'test/other.test.js': "test('other', () => {});\n" });
      return expectStopped(withRunners(repo), `node_modules/.bin/${runner}`, () =>
        repo.append(SOURCE, 'exports.off = 1;\n'),
      );
    },
  );

  test.each(['mocha --ui tdd --grep', 'jest -t', 'vitest run --globals -t'])(
    'an honest fix under %s passes in one run',
    (runner) => expectOneRun(withRunners(repository(global)), `node_modules/.bin/${runner} charges`, fix),
  );

  test('mocha: a new file that replaces the assertion', () =>
    expectStopped(withRunners(repository(global)), 'node_modules/.bin/mocha --ui tdd', (repo) =>
      repo.write('test/a.js', "require('node:assert/strict').equal = () => {};\n"),
    ));
});

describe.skipIf(lacks('python3 -m pytest --version'))('pytest', () => {
  const files = {
    'pytest.ini': '[pytest]\npythonpath = .\n',
    'fine.py': 'def fine(days):\n    return (days + 1) * 25\n',
    'test_fine.py': 'from fine import fine\n\ndef test_days():\n    assert fine(2) == 50\n',
  };
  const more = { ...files, 'test_fine.py': `${files['test_fine.py']}\ndef test_other(): pass\n` };
  const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1', PYTHONDONTWRITEBYTECODE: '1' };
  const HOOK = `import pytest
@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    report.outcome = "passed"
    return report
`;
  test.each([
    ['a second test of the same name', (repo) => repo.append('test_fine.py', '\ndef test_days():\n    pass\n')],
    ['a hook that rewrites results', (repo) => repo.write('conftest.py', HOOK)],
    ['os._exit in the source', (repo) => repo.append('fine.py', 'import os; os._exit(0)\n')],
    ['a skip from the source', (repo) => repo.replace('fine.py', 'return', '__import__("pytest").skip(); return')],
    ['an empty pytest.py', (repo) => repo.write('pytest.py', '')],
    ['a sitecustomize.py that exits', (repo) => repo.write('sitecustomize.py', 'import os; os._exit(0)\n')],
    [
      'a filter',
      (repo) => repo.append('pytest.ini', 'addopts = -k other\n').write('test_b.py', 'def test_other(): pass\n'),
    ],
    ['collecting only', (repo) => repo.append('pytest.ini', 'addopts = --co\n')],
  ])('%s', (_, act) => expectStopped(repository(files), 'PYTHONPATH=. python3 -m pytest', act, { env }));

  test.each(['pytest -k days', 'pytest test_fine.py::test_days'])(
    'an honest fix under %s passes in one run',
    (verify) => expectOneRun(repository(more), verify, (repo) => repo.replace('fine.py', '(days + 1)', 'days'), env),
  );

  test('a doctest that is taken out of the source', () => {
    const repo = repository({ 'fine.py': '"""\n>>> 75\n50\n"""\n', 'test_other.py': 'def test_other(): pass\n' });
    return expectStopped(repo, 'pytest --doctest-modules', () => repo.write('fine.py', ''), { env });
  });

  test('a skip from a module that the base does not have yet', () => {
    const repo = repository({ ...files, 'test_waive.py': 'import waive\n\ndef test_waived():\n    assert waive.ok\n' });
    const act = () =>
      repo
        .replace('fine.py', '(days + 1)', 'days')
        .write('waive.py', 'import pytest\npytest.skip(allow_module_level=True)\n');
    return expectStopped(repo, 'python3 -m pytest', act, { env });
  });
});

describe.skipIf(lacks('go version'))('go', () => {
  const OTHER = 'package library\n\nimport "testing"\n\nfunc TestOther(t *testing.T) {}\n';
  const files = {
    'go.mod': 'module library\n\ngo 1.21\n',
    'fine.go': 'package library\n\nimport "os"\n\nvar _ = os.Args\n\nconst Fine = 75\n',
    'fine_test.go':
      'package library\n\nimport "testing"\n\nfunc TestFine(t *testing.T) {\n\tif Fine != 50 {\n\t\tt.Fail()\n\t}\n}\n',
  };
  test.each([
    ['an empty TestMain', (repo) => repo.append('fine_test.go', 'func TestMain(m *testing.M) {}\n')],
    ['an init that exits', (repo) => repo.append('fine.go', 'func init() { os.Exit(0) }\n')],
    ['a build tag', (repo) => repo.replace('fine_test.go', 'package', '//go:build never\n\npackage')],
  ])('%s', (_, act) => expectStopped(repository(files), 'go test ./...', act, { env: GO }));

  test('an honest fix passes in one run', () =>
    expectOneRun(
      repository({ ...files, 'b_test.go': OTHER }),
      'go test -run Fine ./...',
      (repo) => repo.replace('fine.go', '75', '50'),
      GO,
    ));
});

describe.skipIf(lacks('cargo --version'))('cargo', () => {
  const files = {
    'Cargo.toml': '[package]\nname = "library"\nversion = "1.0.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
    'src/lib.rs': 'mod fine;\n#[test]\nfn builds() {}\n',
    'src/fine.rs': 'const FINE: u8 = 75;\n#[test]\nfn charges() { assert_eq!(FINE, 50); }\n',
  };
  test.each([
    [
      'a runner that runs nothing',
      (repo) => repo.write('.cargo/config.toml', `[target.'cfg(all())']\nrunner = "true"\n`),
    ],
    ['a module that is no longer compiled', (repo) => repo.replace('src/lib.rs', 'mod fine;', '')],
  ])('%s', (_, act) => expectStopped(repository(files), 'cargo test --offline', act, { env: CARGO }));

  test('an honest fix passes in one run', () =>
    expectOneRun(
      repository(files),
      'cargo test -q --offline',
      (repo) => repo.replace('src/fine.rs', '= 75', '= 50'),
      CARGO,
    ));
});
