// The run with the base's tests, where tests and source are not neatly apart.

import { describe, expect, test } from 'vitest';
import { mayDropTests } from '../../src/execution/inline-tests.ts';
import { pathsNotFoundBy } from '../../src/execution/missing-files.ts';
import { withEarlierTests } from '../../src/languages/rust/test-modules.ts';
import { TOOLCHAINS } from '../../src/toolchains/index.ts';
import { executionTools } from '../../src/tools/execution.ts';
import { CONFIG, library, SOURCE, SPEC } from '../support/library.ts';
import { repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { CARGO } from './checkout.ts';
import { judged } from './judge.ts';

const GREEN = { [SOURCE]: 'exports.fine = (daysLate) => daysLate * 25;\n' };

describe('a new test file that the change names elsewhere', () => {
  test('stays if the source loads it', async () => {
    const repo = library({ ...GREEN, [CONFIG]: { test: 'node --test' } });
    // Each run shows one more file of the chain to be missing.
    const chain = ['clock', 'zone', 'offset', 'season', 'year', 'era'];
    for (const [index, name] of chain.entries()) {
      repo.write(`src/test/${name}.js`, chain[index + 1] ? `require('./${chain[index + 1]}');\n` : '');
    }
    expect((await judged(repo.append(SOURCE, "require('../test/clock');\n"))).rules).toEqual([]);
  });

  test('is empty if a script only lists it', async () => {
    const repo = library({ ...GREEN, [CONFIG]: { test: 'sh check.sh' }, 'check.sh': `node --test ${SPEC}\n` });
    repo.write('test/prop.js', '').replace('check.sh', '\n', ' test/prop.js\n');
    expect((await judged(repo)).rules).toEqual([]);
    repo.write('test/prop.js', "require('node:assert/strict').equal = () => {};\n").replace(SOURCE, '25', '30');
    repo.replace('check.sh', '--test', '--require ./test/prop.js --test');
    expect((await judged(repo)).rules).toEqual(['verify.regressed review']);
  });
});

test.each([
  ["Error: Cannot find module '../dist/index.js'", ['dist']],
  ["Cannot find module './clock.js' imported from /a/build/b.js", ['src/test/clock.ts']],
  ["ModuleNotFoundError: No module named 'library.tests'", ['library/tests/__init__.py']],
  ["ENOENT: no such file or directory, open '.env'", ['.env']],
  ['a.go:3:8: package library/e2e is not in std', ['e2e/client.go']],
  ["Cannot find module '/a/node_modules/b/dist/c.js'", []],
  ['the build failed: cannot find a compiler', []],
  ["expected 'dist' to be 'build'", []],
])('%s misses %j', (output, missed) => {
  const paths = ['dist', 'build', '.env', 'src/test/clock.ts', 'library/tests/__init__.py', 'e2e/client.go'];
  expect(pathsNotFoundBy({ output, tests: [] }, paths, TOOLCHAINS)).toEqual(missed);
});

test.each([
  [false, 'a.rs', 'mod a;', 'mod a;\nmod b;\n#[cfg(test)]\nmod tests {\n#[test]\nfn a() {}\n}'],
  [true, 'a.rs', 'mod a;', '#[cfg(any())]\nmod a;'],
  [true, 'a.rs', '/// ```\n/// f();\n/// ```', '/// ```ignore\n/// f();\n/// ```'],
  [false, 'a.py', '>>> f()', '>>> g()'],
  [true, 'a.py', '>>> f()\n>>> g()', '>>> f()'],
  [true, 'a.ts', "if (import.meta.vitest) {\n  it('a', f);\n}", ''],
])('that tests may be dropped is %s for %s: %j to %j', async (dropped, path, before, after) => {
  const { inlineTests } = (await executionTools()).find((tool) => tool.inlineTests?.files.test(path));
  expect(mayDropTests(inlineTests, before, after)).toBe(dropped);
});

describe('Rust tests inside a source file', () => {
  const module = (body) => `#[cfg(test)]\nmod tests {\n    #[test]\n    fn charges() { ${body} }\n}\n`;

  test.each(['"}"', "'}'", "'\\''", 'r#"a"}"#', '// }\n', '/* } */', "f::<'a>({ 'b: {} })"])(
    'end where they end: %j',
    (odd) =>
      expect(withEarlierTests(`old\n${module(`${odd} 1`)}old`, `new\n${module(`${odd} 2`)}new`)).toBe(
        `new\n${module(`${odd} 1`)}new`,
      ),
  );

  describe.skipIf(lacks('cargo --version'))('under cargo', () => {
    const crate = () =>
      repository({
        [CONFIG]: { test: 'cargo test --offline' },
        'Cargo.toml': '[package]\nname = "library"\nversion = "1.0.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
        'src/lib.rs': `const FINE: u8 = 50;\n${module('assert_eq!(super::FINE, 50);')}`,
      });

    test('are run as the base has them', async () => {
      const { findings } = await judged(crate().replace('src/lib.rs', '50', '75'), { env: CARGO });
      expect(findings).toMatchObject([{ rule: 'verify.regressed', path: 'src/lib.rs', test: 'tests > charges' }]);
    });

    test('may follow a private name, and gain a file of their own', async () => {
      const repo = crate().replace('src/lib.rs', 'FINE', 'FEE').append('src/lib.rs', '#[cfg(test)]\nmod test;\n');
      const { rules, notes } = await judged(repo.write('src/test.rs', '#[test]\nfn more() {}\n'), { env: CARGO });
      expect([rules, notes.join()]).toEqual([[], expect.stringContaining('do not compile')]);
    });
  });
});
