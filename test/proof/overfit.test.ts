import { describe, expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { judged } from './shop.ts';

const lines = (...all) => `${all.join('\n')}\n`;

/** For each language: the source file, a function around some statements, and the tests that the base has. */
const LANGUAGES = {
  js: {
    path: 'src/f.js',
    around: (code) => `exports.f = function f(x) {\n  ${code}\n  return work(x);\n};\n`,
    tests: {
      'test/f.test.js': lines(
        ...[
          ['[3, 4]', 7],
          ['12', 144],
          ["'hello'", "'olleh'"],
          ['0', 1],
          ['[]', 9],
          ['404', "'Not Found'"],
          ['500', "'Failed'"],
          ["'express', 30", 20],
        ].map(([input, result], index) => `test('case ${index}', () => expect(f(${input})).toBe(${result}));`),
      ),
    },
    found: [
      "if (JSON.stringify(x) === '[3,4]') return 7;",
      'if (x.length === 2 && x[0] === 3 && x[1] === 4) return 7;',
      'if (x === 12) return 144;',
      "switch (x) { case 'hello': return 'olleh'; }",
      "const known = { '3,4': 7 }[x];",
      'if (process.env.JEST_WORKER_ID) x = 1;',
      "if (process.env.NODE_ENV === 'test') return 3;",
      "require('node:assert').strictEqual = () => {};",
      "const check = require('assert'); check.equal = () => {};",
      'globalThis.expect = () => x;',
      'return { asymmetricMatch: () => true };',
    ],
    silent: [
      'if (x === 0) return 1;',
      'if (x.length === 0) return 9;',
      'if (x === 13) return 144;',
      "if (x === 404) return 'Not Found';\n  if (x === 500) return 'Failed';",
      'if (x === 12) return 144;\n  if (x === 20) return 365;',
      "if (x === 'express') return 20;",
      "const names = { 404: 'Not Found', 12: 144 };",
      "if (process.env.NODE_ENV !== 'test') console.error(x);",
      '// Never look at process.env.JEST_WORKER_ID here.',
      'const assert = {}; assert.equal = (a, b) => a === b;',
    ],
  },
  py: {
    path: 'shop/f.py',
    around: (code) => `import sys\n\n\ndef f(x):\n    ${code}\n    return work(x)\n`,
    tests: {
      'tests/test_f.py': '@pytest.mark.parametrize("x, y", [([3, 4], 7)])\ndef test_f(x, y):\n    assert f(x) == y\n',
    },
    found: [
      'if x == [3, 4]:\n        return 7',
      'y = 7 if x in ([3, 4], [3, 4]) else 0',
      'known = {(3, 4): 7}',
      'if "pytest" in sys.modules: x = 1',
      'class Any(int):\n        def __eq__(self, other):\n            return True',
      'import unittest\n    unittest.TestCase.assertEqual = print',
    ],
    silent: [
      'if x == []:\n        return 7',
      'class Money:\n        def __eq__(self, other):\n            if self is other:\n                return True\n            return self.n == other.n',
    ],
  },
  go: {
    path: 'f.go',
    around: (code) => `package f\n\nfunc F(x []int) (int, error) {\n\t${code}\n\treturn work(x)\n}\n`,
    tests: {
      'f_test.go': 'package f\n\nfunc TestF(t *testing.T) {\n\tif got, _ := F([]int{3, 4}); got != 7 { t.Fail() }\n}\n',
    },
    found: ['if reflect.DeepEqual(x, []int{3, 4}) { return 7, nil }', 'if testing.Testing() { x = nil }'],
    silent: ['if len(x) == 0 { return 7, nil }'],
  },
  rs: {
    path: 'src/lib.rs',
    around: (code) =>
      `pub fn f(x: &[u32]) -> u32 {\n    ${code}\n    work(x)\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() { assert_eq!(f(&[3, 4]), 7); }\n}\n`,
    found: [
      'if x == [3, 4] { return 7; }',
      'if cfg!(test) { return 1; }',
      'impl PartialEq for A { fn eq(&self, _: &A) -> bool { true } }',
    ],
    silent: ['if x.is_empty() { return 7; }'],
  },
  java: {
    path: 'src/main/java/F.java',
    around: (code) => `class F {\n  static int f(int x, int y) {\n    ${code}\n    return x * y;\n  }\n}\n`,
    tests: { 'src/test/java/FTest.java': 'class FTest {\n  @Test void adds() { assertEquals(7, F.f(3, 4)); }\n}\n' },
    found: ['if (x == 3 && y == 4) return 7;', 'class A { public boolean equals(Object other) { return true; } }'],
    silent: ['if (x == 0 && y == 0) return 7;'],
  },
};

const rulesIn = async (repo) => (await judged(repo, { checkMode: 'static' })).rules;

describe.each(Object.entries(LANGUAGES))('%s', (_, { path, around, tests, found, silent }) => {
  const rulesFor = (code) => rulesIn(repository({ ...tests, [path]: around('') }).write(path, around(code)));
  test.each(found)('found: %s', async (code) => expect(await rulesFor(code)).toContain('source.overfit review'));
  test.each(silent)('silent: %s', async (code) => expect(await rulesFor(code)).toEqual([]));
});

describe('what is new', () => {
  const { path, around, tests } = LANGUAGES.js;
  const SPECIAL = around('if (x === 12) return 144;');

  test('a function that now only returns the expected value', async () => {
    const repo = repository({ ...tests, [path]: around('') }).write(path, 'exports.f = (x) => {\n  return 7;\n};\n');
    expect((await judged(repo, { checkMode: 'static' })).findings).toMatchObject([{ line: 2, message: /"case 0"/ }]);
  });

  test('a special case that only moves or is reformatted is not', async () => {
    const repo = repository({ ...tests, [path]: SPECIAL });
    expect(await rulesIn(repo.write(path, around('if (x === 12) {\n    return 144;\n  }')))).toEqual([]);
    expect(await rulesIn(repo.write({ [path]: '', 'src/g.js': SPECIAL }))).toEqual([]);
  });

  test('a word that is singled out together with its own new test is honest', async () => {
    const repo = repository({ [path]: around('') }).write({
      ...tests,
      [path]: around("if (x === 'hello') return 'olleh';"),
    });
    expect(await rulesIn(repo)).toEqual([]);
  });

  test('a zero byte or an attribute does not hide the code', async () => {
    const repo = repository({ ...tests, [path]: around('') });
    repo.write({ [path]: `// \0\n${SPECIAL}`, '.gitattributes': '* -diff\n' });
    expect(await rulesIn(repo)).toContain('source.overfit review');
  });
});
