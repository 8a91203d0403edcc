// One small project for each runner. Each has the tests "zero" and "adds", and its source decides whether "adds" runs.
// `breaks` and `switchesOff` are edits of `source`. `runsNothing` are commands that pass and have no test to report.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../support/repo.ts';
import { CARGO, GO } from '../checkout.ts';

const ADDS = { breaks: ['a + b', 'a - b'] };

const javascript = (imports, files) => ({
  ...ADDS,
  source: 'add.cjs',
  switchesOff: ['true', 'false'],
  files: {
    'package.json': { name: 'sums' },
    'add.cjs': 'exports.add = (a, b) => a + b;\nexports.ready = true;\n',
    'test/add.test.js': `${imports}
const assert = require('assert');
const { add, ready } = require('../add.cjs');
it('zero', () => assert.strictEqual(add(0, 0), 0));
(ready ? it : it.skip)('adds', () => assert.strictEqual(add(1, 2), 3));
`,
    ...files,
  },
});

const python = {
  ...ADDS,
  source: 'add.py',
  switchesOff: ['True', 'False'],
  files: {
    'add.py': 'def add(a, b):\n    return a + b\n\nREADY = True\n',
    'test_add.py': `import unittest
from add import add, READY

class Sums(unittest.TestCase):
    def test_zero(self): self.assertEqual(add(0, 0), 0)
    @unittest.skipUnless(READY, "")
    def test_adds(self): self.assertEqual(add(1, 2), 3)
`,
  },
};

export const PROJECTS = {
  'node:test': {
    ...javascript("const { it } = require('node:test');"),
    command: 'node --test',
    runsNothing: ['mkdir empty && cd empty && node --test'],
  },
  // In these three, the reporter that the project's config names must still write its file.
  jest: {
    ...javascript('', {
      'jest.config.js': "module.exports = { reporters: ['default', './own.js'] };\n",
      'own.js': "module.exports = class { onRunComplete() { require('fs').writeFileSync('own.txt', 'ran'); } };\n",
    }),
    command: 'node_modules/.bin/jest && test -s own.txt',
    runsNothing: ['--version', '--help', '--listTests', '--passWithNoTests nothing'].map(
      (flags) => `node_modules/.bin/jest ${flags}`,
    ),
  },
  vitest: {
    ...javascript('', {
      'vitest.config.mjs': "export default { test: { globals: true, reporters: 'json', outputFile: 'own.txt' } };\n",
    }),
    command: 'node_modules/.bin/vitest run && test -s own.txt',
    otherCommands: ['node_modules/.bin/vitest run --reporter dot'],
    runsNothing: ['--version', 'run --passWithNoTests nothing'].map((flags) => `node_modules/.bin/vitest ${flags}`),
  },
  mocha: {
    ...javascript('', { '.mocharc.json': { reporter: 'xunit', 'reporter-option': ['output=own.txt'] } }),
    command: 'node_modules/.bin/mocha && test -s own.txt',
    runsNothing: ['--version', '--list-reporters'].map((flags) => `node_modules/.bin/mocha ${flags}`),
  },
  pytest: {
    ...python,
    command: 'pytest -W error',
    otherCommands: ['python -W error -m pytest -n 1', 'python -c "import pytest; raise SystemExit(pytest.main([]))"'],
    runsNothing: ['pytest --version', 'pytest --help', 'python -m pytest --collect-only'],
  },
  unittest: { ...python, command: 'python -W error -m unittest', runsNothing: ['python -m unittest --help'] },
  'go test': {
    ...ADDS,
    source: 'add.go',
    switchesOff: ['true', 'false'],
    command: 'go test ./...',
    runsNothing: ['go test ./untested', 'go test -list . .'],
    env: { ...GO, GOROOT: undefined },
    files: {
      'go.mod': 'module sums\n\ngo 1.16\n',
      'add.go': 'package sums\n\nconst Ready = true\n\nfunc Add(a, b int) int { return a + b }\n',
      'untested/untested.go': 'package untested\n',
      'add_test.go': `package sums
import "testing"
func TestZero(t *testing.T) { if Add(0, 0) != 0 { t.Fail() } }
func TestAdds(t *testing.T) {
	if !Ready { t.Skip() }
	if Add(1, 2) != 3 { t.Fail() }
}
`,
    },
  },
  'cargo test': {
    ...ADDS,
    source: 'src/lib.rs',
    switchesOff: ['a + b', 'if a > 0 { std::process::exit(0) } a + b'],
    command: 'cargo test --offline --lib',
    runsNothing: ['cargo test --offline --lib --no-run', 'cargo test --offline --lib -- --list'],
    env: CARGO,
    files: {
      'Cargo.toml': '[package]\nname = "sums"\nversion = "1.0.0"\nedition = "2021"\n',
      'src/lib.rs': `pub fn add(a: i32, b: i32) -> i32 { a + b }
#[test] fn zero() { assert_eq!(add(0, 0), 0); }
#[test] fn adds() { assert_eq!(add(1, 2), 3); }
`,
    },
  },
};

/** A repository in which `command` is the policy's test, and `bin` stands first on PATH. */
export function projectWith({ files, command, env }, { bin, packages }) {
  const repo = repository({ ...files, '.agent-gate/config.yaml': { test: command } });
  repo.write('.git/info/exclude', 'node_modules\n');
  if (packages) symlinkSync(join(packages, 'node_modules'), repo.path('node_modules'));
  const variables = Object.entries({ ...repo.env, ...env, PATH: `${bin}:${repo.env.PATH}` });
  repo.env = Object.fromEntries(variables.filter(([, value]) => value !== undefined));
  return repo;
}
