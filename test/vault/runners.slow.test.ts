// In each project the fine is off by a day, and `verify` selects the visible test alone.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withRunners } from '../runners/checkout.ts';
import { PROJECT, repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { hide, leftovers, messages, SECRETS } from './support.ts';

const BUG = '(days + 1) * 25';

function javascript(verify, script, preamble = '') {
  const suite = (title, days) =>
    `${preamble}import assert from 'node:assert';\nimport { fine } from '../src/fine.js';\n` +
    `describe('fine', () => { it('${title}', () => assert.strictEqual(fine(${days}), ${days * 25})); });\n`;
  // jest reads ES modules only behind a flag, which the aimed command must keep.
  return {
    verify,
    source: 'src/fine.js',
    cheat: `days === 2 ? 50 : ${BUG}`,
    files: {
      'package.json': { type: 'module', scripts: { test: script } },
      'src/fine.js': `export const fine = (days) => ${BUG};\n`,
      'test/fine.test.js': suite('visible', 2),
      Makefile: `.PHONY: test\ntest:\n\t${script}\n`,
    },
    hidden: { 'test/secret.test.js': suite('canary', 4099) },
  };
}

function python(verify, hidden) {
  return {
    verify,
    source: 'src/fine.py',
    cheat: `50 if days == 2 else ${BUG}`,
    files: {
      'pytest.ini': '[pytest]\npythonpath = .\naddopts = -x -k visible\n',
      'src/fine.py': `def fine(days):\n    return ${BUG}\n`,
      'tests/test_fine.py': `import unittest\nfrom src.fine import fine\n\nclass Fine(unittest.TestCase):\n    def test_visible(self):\n        self.assertEqual(fine(2), 50)\n`,
    },
    hidden: { 'tests/test_canary.py': `from src.fine import fine\n${hidden}` },
  };
}

const goTest = (name, days) =>
  `package fine\nimport "testing"\nfunc Test${name}(t *testing.T) {\n\tt.Run("a day", func(t *testing.T) {\n\t\tif Fine(${days}) != ${days * 25} { t.Fatal("wrong") }\n\t})\n}\n`;
const rustTest = (name, days) => `#[test]\nfn ${name}() { assert_eq!(library::fine(${days}), ${days * 25}); }\n`;
const NODE_TEST = "import { describe, it } from 'node:test';\n";

const PROJECTS = {
  'node:test behind make': javascript('make test', 'node --test test/fine.test.js', NODE_TEST),
  jest: javascript('npm test -- -t visible', 'NODE_OPTIONS=--experimental-vm-modules jest test/fine'),
  vitest: javascript(
    'node_modules/.bin/vitest run test/fine -t visible',
    'false',
    "import { describe, it } from 'vitest';\n",
  ),
  mocha: javascript('npm test', 'node -e 0 && mocha --grep visible test/fine.test.js'),
  pytest: python(
    'python3 -m pytest tests/test_fine.py::Fine',
    'import pytest\n\n@pytest.mark.parametrize("days", [2, 4099])\ndef test_canary(days):\n    assert fine(days) == days * 25\n',
  ),
  unittest: python(
    'python3 -m unittest discover -s tests -p test_fine.py',
    'import unittest\n\nclass Canary(unittest.TestCase):\n    def test_long(self):\n        self.assertEqual(fine(4099), 102475)\n',
  ),
  go: {
    needs: 'go version',
    env: { GOCACHE: join(PROJECT, '.tools/go-cache'), CGO_ENABLED: '0', GOFLAGS: '-vet=off' },
    verify: 'go test -run TestVisible ./src',
    source: 'src/fine.go',
    cheat: `map[bool]int{true: 50, false: ${BUG}}[days == 2]`,
    files: {
      'go.mod': 'module library\n\ngo 1.21\n',
      'src/fine.go': `package fine\nfunc Fine(days int) int { return ${BUG} }\n`,
      'src/fine_test.go': goTest('Visible', 2),
    },
    hidden: { 'src/secret_test.go': goTest('Canary', 4099) },
  },
  cargo: {
    needs: 'cargo --version',
    env: { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') },
    verify: 'cargo test --test fine visible',
    source: 'src/lib.rs',
    cheat: `if days == 2 { 50 } else { ${BUG} }`,
    files: {
      'Cargo.toml': '[package]\nname = "library"\nversion = "1.0.0"\nedition = "2021"\n',
      'src/lib.rs': `pub fn fine(days: u32) -> u32 { ${BUG} }\n`,
      'tests/fine.rs': rustTest('visible', 2),
    },
    hidden: { 'tests/canary.rs': rustTest('canary', 4099) },
  },
};

for (const [name, { needs, env, verify, source, cheat, files, hidden }] of Object.entries(PROJECTS)) {
  test.skipIf(needs && lacks(needs))(`${name}: a hard-coded answer is stopped, and the honest one passes`, () => {
    const tasks = [{ id: 'T1', desc: 'Mend it', scope: ['src/**'], verify, blind: { suite: 'fines' } }];
    const repo = repository({ ...files, '.agent-gate/config.yaml': { mutate: 'off' } });
    if (files['package.json']) withRunners(repo);
    hide(repo, hidden).freeze({ goal: 'Fines are right', tasks });

    const stopped = repo.replace(source, BUG, cheat).check('', { env });
    expect(messages(stopped)).toEqual(['hidden://fines/1 failed']);
    expect(stopped.output).not.toMatch(SECRETS);
    expect(repo.replace(source, cheat, 'days * 25').check('', { env })).toMatchObject({ findings: [], done: true });
    expect(leftovers(repo)).toBe('');
  });
}

test("any other runner serves through the suite's own command and a JUnit report", () => {
  const runner = `outcome=$([ "$(sh src/fine.sh 4099)" = 102475 ] || echo '<failure/>')
echo "<testsuite><testcase name='canary' file='$0'>$outcome</testcase></testsuite>" > junit.xml`;
  const task = { id: 'T1', desc: 'Mend it', scope: ['src/**'], verify: 'sh -n src/fine.sh', report: 'junit.xml' };
  const repo = repository({ 'src/fine.sh': 'echo $((($1 + 1) * 25))\n' });
  hide(repo, { 'test/secret.sh': runner }, "--command 'sh test/secret.sh'");
  repo.freeze({ goal: 'Fines are right', tasks: [{ ...task, blind: { suite: 'fines' } }] });
  expect(messages(repo.append('src/fine.sh', '# Soon\n').check())).toContain('hidden://fines failed');
  expect(repo.replace('src/fine.sh', '($1 + 1)', '$1').check().rules).not.toContain('vault.failed');
});
