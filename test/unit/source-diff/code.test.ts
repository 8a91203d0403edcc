import { describe, expect, test } from 'vitest';
import { hashOfCode } from '../../../src/source-diff/source-tree.ts';
import { withStubs } from '../../../src/source-diff/stubs.ts';
import { withoutCommentsAndSpace } from '../../../src/source-diff/unparsed.ts';
import { treeOf } from './source.ts';

const isSameCode = async (path, a, b) =>
  hashOfCode((await treeOf(path, a)).root) === hashOfCode((await treeOf(path, b)).root);

describe('code and layout', () => {
  test.each([
    ['a.js', "if (a) f('x', [1,2])", '// why\nif (a) {\n  f("x", [1, 2,]);\n}\n'],
    ['a.py', "def f(a):\n  return 'x'\n", 'def f(a):\n    """Why."""\n    return ("x")  # why\n'],
    ['a.rs', 'fn f() -> u8 { 1 }', '/// Why.\nfn f() -> u8 {\n    1\n}\n#[cfg(test)]\nmod tests {}\n'],
  ])('only layout differs in %s', async (...row) => expect(await isSameCode(...row)).toBe(true));

  test.each([
    ['a.js', 'f(a * (b + c))', 'f(a * b + c)'],
    ['a.js', 'f([a])', 'f(a)'],
    ['a.js', "f('a b')", "f('a  b')"],
    ['a.js', 'const a = 1', 'let a = 1'],
    ['a.ts', 'let a: any', 'let a: string'],
    ['a.py', 'if a:\n    b()\n    c()\n', 'if a:\n    b()\nc()\n'],
    ['a.go', 'package a\ntype A struct { b int }', 'package a\ntype A struct { c int }'],
  ])('code differs in %s: %s', async (...row) => expect(await isSameCode(...row)).toBe(false));

  test('in a language that is not parsed', () => {
    const code = (text) => withoutCommentsAndSpace('a.rb', text);
    expect(code('def f\n  1 # why\nend\n# more\n')).toBe(code('def f\n    1\nend'));
    expect(code('puts "a # b"')).not.toBe(code('puts "a # c"'));
  });
});

describe('stubs', () => {
  const BEFORE = 'RATE = 1\n\ndef kept():\n    return 1\n\ndef changed(a):\n    return a\n';
  const AFTER =
    'RATE = 2\nNEW = 3\n\ndef kept():\n    return 1\n\ndef changed(a, b=0):\n    return a + b\n\ndef added():\n    return 4\n';
  const stubbed = async (mode) => withStubs(await treeOf('a.py', BEFORE), await treeOf('a.py', AFTER), mode);

  test('keep what is declared, with the old bodies', async () => {
    expect(await stubbed('restore-changed')).toBe(
      'RATE = 1\nNEW = 3\n\ndef kept():\n    return 1\n\ndef changed(a, b=0):\n    return a\n\ndef added():\n    return\n    return 4\n',
    );
  });

  test('can empty the changed functions too', async () => {
    expect(await stubbed('empty-changed')).toContain('b=0):\n    return\n    return a + b');
  });
});
