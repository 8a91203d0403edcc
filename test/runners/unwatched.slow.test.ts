// A probe must never break a command, and a runner that gives no results must never pass with a warning.
import { describe, expect, test } from 'vitest';
import { readCargoLog } from '../../src/runners/cargo-test/results.ts';
import { cargoRunner } from '../../src/runners/cargo-test/runner-setting.ts';
import { EXECUTION as GO_TEST } from '../../src/runners/go-test/execution.ts';
import { repository, scratch } from '../support/repo.ts';
import { lacks, NODE_24 } from '../support/tools.ts';
import { CARGO, GO, inCheckout, listed, withRunners } from './checkout.ts';
import { judged } from './judge.ts';

const CONFIG = '.agent-gate/config.yaml';
const NODE_TEST = { 'a.test.js': "require('node:test')('a', () => {});\n" };
const UNITTEST = { 'test_a.py': 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n' };

/** Runs each command, which must pass, and expects that the gate names `runner` and a cause like the one given. */
function expectUnwatched(repo, runner, causes, env = {}) {
  const check = async (checkout) => {
    for (const [command, cause] of Object.entries(causes)) {
      const run = await checkout.run(command);
      const withoutResults = cause ? [{ runner, cause: expect.stringContaining(cause) }] : [];
      expect(run, `${command}\n${run.output}`).toMatchObject({ exitCode: 0, withoutResults });
    }
  };
  return inCheckout(repo, check, { env });
}

describe('a version of a runner that loads no probe', () => {
  const future = (policy) =>
    repository({
      '.gitignore': 'node_modules\n',
      'node_modules/vitest/package.json': { name: 'vitest', version: '99.0.0' },
      'node_modules/vitest/vitest.mjs': `import { writeFileSync } from 'node:fs';
        writeFileSync('out.xml', '<testsuite><testcase name="a"/></testsuite>');`,
      [CONFIG]: { test: 'node node_modules/vitest/vitest.mjs run', ...policy },
    }).write('README.md', 'Fines\n');

  test('is verify.incomplete, though the base gives no results either', async () => {
    const { rules, findings } = await judged(future());
    expect(rules).toEqual(['verify.incomplete review']);
    expect(findings[0].message).toMatch(/vitest 99\.0\.0 started, .* never loaded the gate's probe/);
    expect(findings[0].remedy).toContain('`report`');
  });

  test('passes when its JUnit report is read', async () => {
    expect(await judged(future({ report: 'out.xml' }))).toMatchObject({ verdict: 'pass', rules: [] });
  });
});

test.skipIf(lacks(`${NODE_24} --version`))('node:test passes where its probe cannot work, and the cause is kept', () =>
  expectUnwatched(
    repository(NODE_TEST),
    'node:test',
    {
      'rm -r "$AGENT_GATE_RESULTS" && node --test': 'could not write its results (ENOENT)',
      'node --permission --allow-fs-read=* --test --test-isolation=none': 'permission model',
      'node --test a.test.js # file-permission ': undefined,
      "node -e \"new (require('node:worker_threads').Worker)('1', { eval: true })\"": undefined,
    },
    { PATH: `${NODE_24.replace(/\/node$/, '')}:${process.env.PATH}` },
  ),
);

test('an error in a probe does not reach mocha', () => {
  const sabotage = "it('a', function () { this.test.titlePath = () => { throw new Error('no titles'); }; });";
  return expectUnwatched(withRunners(repository({ 'test/a.js': sabotage })), 'mocha', {
    'node_modules/.bin/mocha --reporter min': 'probe failed with "no titles"',
  });
});

test('jest is watched when a program loads it, and listing tests is no run', () =>
  inCheckout(
    withRunners(
      repository({ 'package.json': {}, 'a.test.js': "it('a', () => {});", 'run.js': "require('jest').run();" }),
    ),
    async (checkout) => {
      const listing = 'node run.js --listTests && node_modules/.bin/vitest list --globals';
      expect(await checkout.run(listing)).toMatchObject({ exitCode: 0, runners: [], withoutResults: [] });
      expect(listed(await checkout.run('node run.js'))).toEqual(['passed a.test.js a']);
    },
  ));

describe.skipIf(lacks('python3 -m pytest --version'))('Python', () => {
  test('unittest passes where its probe cannot work, and the cause is kept', () => {
    const odd = `${UNITTEST['test_a.py']}    def id(self): raise KeyError("no id")\n`;
    return expectUnwatched(repository({ ...UNITTEST, 'odd.py': odd }), 'unittest', {
      'python3 -S -m unittest': '-I, -E or -S',
      'python3 -W error -Im unittest discover': '-I, -E or -S',
      'python3 -WI -m unittest': undefined,
      'python3 -I -c pass': undefined,
      'rm -r "$AGENT_GATE_RESULTS" && python3 -m unittest': 'could not write its results',
      'python3 -m unittest odd': 'no id',
    });
  });

  test('a pytest that cannot import the plugin is not asked to', () => {
    const inner = `import os, subprocess, sys, pytest
def test_outer():
    subprocess.run([sys.executable, "-m", "pytest", "test_a.py"], env={**os.environ, "PYTHONPATH": "."}, check=True)
`;
    return inCheckout(repository({ ...UNITTEST, 'outer.py': inner }), async (checkout) => {
      const run = await checkout.run('python3 -m pytest outer.py');
      expect(listed(run), run.output).toEqual(['passed outer.py test_outer']);
      expect(run.withoutResults).toEqual([]);
    });
  });
});

test.skipIf(lacks('go version'))("go test with the user's own -exec", () => {
  const files = { 'go.mod': 'module a\n', 'a_test.go': 'package a\nimport "testing"\nfunc TestA(t *testing.T) {}\n' };
  const causes = { 'GOFLAGS=-exec=env go test -vet=off': '-exec', 'g=$(go env GOROOT)/bin/go; $g test': 'wrapper' };
  return expectUnwatched(repository(files), 'go', causes, GO);
});

test.skipIf(lacks('cargo --version'))("cargo test with the user's own runner", () => {
  const files = {
    'Cargo.toml': '[package]\nname = "a"\nversion = "1.0.0"\n',
    '.cargo/config.toml': '[target."cfg(unix)"]\nrunner = "env"\n',
    'src/lib.rs': '#[test] fn a() {}\n',
  };
  const causes = {
    'cargo test --offline --lib -q': '`runner` of your own',
    'cargo test --offline --no-run': undefined,
  };
  return expectUnwatched(repository(files), 'cargo', causes, CARGO);
});

test.each([
  ['[target.wasm32-unknown-unknown]\nrunner = "a"\n', true],
  [`[target.'cfg(all(target_arch = "arm", target_os = "none"))']\nrunner = "a"\n`, true],
  [`[target.'cfg(not(target_arch = "wasm32"))']\nrunner = "a"\n`, false],
  ['target.x86_64-unknown-linux-gnu.runner = "a"\ntarget.aarch64-apple-darwin.runner = "a"\n', false],
])("with the config %j, the gate sets cargo's runner: %s", (config, sets) => {
  const { dir } = scratch().write('.cargo/config.toml', config);
  expect(Object.values(cargoRunner({ CARGO_HOME: dir }, dir, '/wrapper')).includes('/wrapper')).toBe(sets);
});

test("go's output, printed by another runner's test, is no unwatched run", () => {
  const evidence = { launches: [], loggedLaunches: [], output: 'ok  \tlibrary\t0.002s\n' };
  const { findRunsWithoutResults } = GO_TEST.resultReader;
  expect(findRunsWithoutResults({ ...evidence, hasRecordedRuns: true })).toEqual([]);
  expect(findRunsWithoutResults({ ...evidence, hasRecordedRuns: false })).toMatchObject([{ runner: 'go' }]);
});

test('a Rust test is found however much its child processes print', () => {
  const lines = ['running 1 test', 'test a ... noise', ...Array(500).fill('noise'), 'ok', 'test result: ok.'];
  const { tests } = readCargoLog({ folder: scratch().dir, binary: 'a', args: '', lines, exitCode: 0 });
  expect(tests).toMatchObject([{ name: 'a', status: 'passed' }]);
});
