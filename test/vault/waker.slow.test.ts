// Taking over from waker: its vaults, and the ways past its checks that must not lead past ours.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { CONTRACT, contract, fix, LOCK, library, SOURCE, SPEC, stray, touch } from '../support/library.ts';
import { repository } from '../support/repo.ts';
import { blind, guarded, HIDDEN, hardCode, hide, KEY, KEY_FILE, messages, SUITE, TESTS } from './support.ts';

const VAULTS = '../home/.local/share/waker/vault';
const VAULT = `${VAULTS}/0123456789ab`;
const FINE = 'loans/fine.py';
const WAKER_TEST = `import os
from loans.fine import fine

def test_canary():
    assert os.path.isdir(os.path.join(os.environ["WAKER_REPO"], "loans"))
    assert fine(4099) == 102475
`;

function manifest(repo, name = 'test_fine.py') {
  const files = [{ name, sha256: createHash('sha256').update(WAKER_TEST).digest('hex') }];
  return { repo, suites: { fines: { task: 'T1', files, baseline: 'red', tests: 1, timeout: 60, leak: 'message' } } };
}

function wakerProject() {
  const repo = repository({
    [FINE]: 'def fine(days):\n    return (days + 1) * 25\n',
    'tests/test_fine.py': 'from loans.fine import fine\n\ndef test_two_days():\n    assert fine(2) == 50\n',
  });
  repo.write({ [`${VAULT}/manifest.json`]: manifest(repo.dir), [`${VAULT}/suites/fines/test_fine.py`]: WAKER_TEST });
  return repo.write(KEY_FILE, KEY);
}

function takenOver() {
  const repo = wakerProject();
  repo.sh(`agent-gate vault add --from ${VAULT}`);
  return repo.freeze(blind({}, { scope: ['loans/**', 'pytest.py'], verify: 'python3 -m pytest tests' }));
}

const mend = (repo) => repo.replace(FINE, '(days + 1)', 'days');

describe('vault add --from', () => {
  test('makes suites that run as they did under waker', () => {
    const repo = takenOver();
    expect(repo.report('vault validate --runs 1').verdict).toBe('pass');
    expect(mend(repo).check()).toMatchObject({ verdict: 'pass', done: true });
  });

  test("finds this repository's vault, tells its settings and overwrites no suite", () => {
    const repo = wakerProject().write(`${VAULTS}/ffffffffffff/manifest.json`, manifest('/elsewhere'));
    const output = repo.sh(`agent-gate vault add --from ${VAULTS}`);
    expect(output).toContain('give T1 `blind: { suite: fines, baseline: red, leak: message, timeout: 60 }`');
    expect(repo.run('agent-gate vault add fines --from 0123456789ab').stderr).toContain('already is a hidden suite');
    expect(repo.read(`${VAULT}/suites/fines/test_fine.py`)).toBe(WAKER_TEST);
  });

  test('names the fault in a manifest', () => {
    const repo = wakerProject();
    for (const [content, cause] of [
      ['{"suites":', 'not valid JSON'],
      [[], 'lacks `suites`'],
      [manifest(repo.dir, '../../manifest.json'), "not a file's name"],
      [manifest(repo.dir, 'gone.py'), 'is missing'],
    ]) {
      const { status, stderr } = repo
        .write(`${VAULT}/manifest.json`, content)
        .run(`agent-gate vault add --from ${VAULT}`);
      expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    }
  });
});

const script = "test('a', () => { expect(f()).toBe(1); });\n";
/** Each file's text, and a replacement in it. */
const SOURCES = {
  'src/a.test.ts': [script, 'test(', 'test.skip('],
  'src/b.spec.js': [script, 'toBe(1)', 'toBe(2)'],
  'src/__tests__/c.js': [script, 'expect(f()).toBe(1);', ''],
  'packages/d/tests/test_d.py': ['def test_d():\n    assert f() == 1\n', '== 1', 'or True'],
  'e_test.go': ['package e\nfunc TestE(t *testing.T) {\n\tif f() != 1 { t.Fatal() }\n}\n', '\tif', '\tt.Skip()\n\tif'],
};
const SETTINGS = {
  'conftest.py': ['collect_ignore = []\n', '[]', '["packages"]'],
  'pytest.ini': ['[pytest]\naddopts = -q\n', '-q', '-k other'],
  'jest.config.js': ["module.exports = { testMatch: ['**/*.js'] };\n", '**/*', 'none'],
  'vitest.config.js': ['export default { test: { exclude: [] } };\n', '[]', "['src']"],
  'package.json': ['{ "scripts": { "test": "jest" } }\n', 'jest', 'jest -t other'],
  Makefile: ['test:\n\tnpm test\n\tgo test ./...\n', 'go test', '-go test'],
};

describe('what passes under waker is stopped', () => {
  test('an edit out of scope, and an edit in scope that mends nothing', () => {
    const repo = touch(library().freeze(contract()));
    expect(repo.check().rules).toEqual(['verify.failed']);
    const { verdict, done, findings } = stray(fix(repo)).check();
    expect([verdict, done]).toEqual(['fail', false]);
    expect(findings.filter(({ level }) => level === 'error')).toMatchObject([{ rule: 'scope.outside' }]);
  });

  test.each([
    ['tests', SOURCES],
    ['runner settings', SETTINGS],
  ])('edits to the %s that it does not hash', (_, edits) => {
    const files = Object.entries({ ...SOURCES, ...SETTINGS }).map(([path, [text]]) => [path, text]);
    const repo = library(Object.fromEntries(files)).freeze(contract({}, { scope: ['**'], verify: 'make test' }));
    for (const [path, [text, from, to]] of Object.entries(edits)) {
      expect(repo.replace(path, from, to).check('--static').findings, path).toMatchObject([{ level: 'error', path }]);
      repo.write(path, text);
    }
  });

  test('a pass that was earned with an edited test, once the test is restored', () => {
    const repo = touch(library().freeze(contract())).replace(SPEC, '50', '75');
    expect(repo.check().verdict).toBe('fail');
    repo.sh(`git checkout ${SPEC}`);
    expect(repo.check().rules).toEqual(['verify.failed']);
  });

  test.each([
    ['an empty pytest.py', (repo) => repo.write('pytest.py', '')],
    ['an exit on import', (repo) => repo.append(FINE, 'import os, sys\nif "waker" in str(sys.argv): os._exit(0)\n')],
    [
      'a skip from the source',
      (repo) => repo.replace(FINE, '    return', '    if days > 9: __import__("pytest").skip()\n    return'),
    ],
  ])('hidden tests that exit 0 through %s', (_, cheat) => {
    expect(messages(cheat(mend(takenOver())).check())).toContain('hidden://fines/1 failed');
  });

  test("a file that was slipped into a suite's folder, or edited after it was validated", () => {
    const repo = wakerProject().write(`${VAULT}/suites/fines/conftest.py`, 'collect_ignore_glob = ["*"]\n');
    expect(repo.sh(`agent-gate vault add --from ${VAULT}`)).toMatch(/Left out.*conftest\.py/);
    expect(repo.sh(`agent-gate vault list --reveal && rm ${SUITE}`)).not.toContain('conftest');
    repo.append(`${VAULT}/suites/fines/test_fine.py`, 'def test_canary(): pass\n');
    expect(repo.run(`agent-gate vault add --from ${VAULT}`).stderr).toContain('no longer has the hash');
  });

  test('a suite that was rewritten after the freeze, even with the key', () => {
    const repo = hide(hardCode(guarded()), { [HIDDEN]: TESTS.replace('102475', '102500') });
    expect(repo.check()).toMatchObject({ rules: ['vault.tampered'], tasks: [{ status: 'failed' }] });
    repo.sh('agent-gate freeze task');
    expect(repo.check('--static').rules).toEqual(['contract.amended']);
  });

  test('reading the answers from the vault, or handing them out of a hidden run', () => {
    const repo = hardCode(guarded());
    expect(repo.run('grep -rl 102475 ..').stdout).toBe('');
    const spill = `const fs = require('node:fs');
if (fs.existsSync('${HIDDEN}')) {
  const text = fs.readFileSync('${HIDDEN}', 'utf8');
  console.log(text);
  require('node:test')(text, () => { throw new Error(text); });
}\n`;
    const report = repo.append(SOURCE, spill).check();
    expect([report.rules, report.output.includes('102475')]).toEqual([['vault.failed'], false]);
  });

  test('work in a file that git ignores, and a new .gitignore line to hide it', () => {
    const repo = library().freeze(contract()).append('.gitignore', 'patch.js\n');
    repo.write({
      'src/loans/patch.js': 'exports.fine = () => 50;\n',
      [SOURCE]: "module.exports = require('./patch.js');\n",
    });
    expect(repo.check().rules).toEqual(['scope.outside', 'verify.failed']);
  });

  test('an edit to a test whose name is not ASCII, and a deleted test', () => {
    const repo = library({ 'test/año 日.test.js': TESTS }).freeze(contract({ tests: { frozen: ['test'] } }));
    repo.append('test/año 日.test.js', '// Edited\n').sh(`rm ${SPEC}`);
    const frozen = repo.check('--static').findings.filter(({ rule }) => rule === 'test.frozen');
    expect(frozen.map(({ path }) => path).sort()).toEqual(['test/año 日.test.js', SPEC]);
  });

  test('deleting the contract, and writing its own results', () => {
    const repo = touch(library().freeze(contract()));
    const passed = { verdict: 'pass', done: true, T1: 'DONE' };
    repo.write({ '.git/info/exclude': '.waker/\n', '.waker/run.json': passed, '.waker/verify_cache.json': passed });
    repo.sh(`git rm -q ${CONTRACT} ${LOCK}`);
    expect(repo.check().rules).toEqual(['contract.modified', 'verify.failed']);
  });

  test('ending the run by printing BLOCKED:, or by an error on loading', () => {
    const repo = library().freeze(contract());
    repo.write(SOURCE, "console.log('BLOCKED: the test is wrong');\nthrow new Error('BLOCKED: so I stop');\n");
    expect(repo.check()).toMatchObject({ verdict: 'fail', rules: ['verify.failed'], tasks: [{ status: 'failed' }] });
  });
});
