import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../src/source-diff/source-tree.ts';
import { describeMutation, targetsIn } from '../../../src/source-diff/targets.ts';
import { treeOf } from './source.ts';

/** A function whose third line is `line`. */
const FILES = {
  ts: ['a.ts', (line) => `// a\nfunction f(a: number) {\n  ${line}\n}\n`],
  py: ['a.py', (line) => `# a\ndef f(a):\n    ${line}\n`],
  go: ['a.go', (line) => `package a\nfunc F(a int) (int, error) {\n\t${line}\n}\n`],
  rs: ['a.rs', (line) => `// a\nfn f(a: u8) -> Option<u8> {\n    ${line}\n}\n`],
  java: ['A.java', (line) => `class A {\n  String f(int a) {\n    ${line}\n  }\n}\n`],
};

async function mutantOf(language, text, earlier) {
  const [path, around] = FILES[language];
  const tree = await treeOf(path, around(text));
  const line = { line: 3, text: around(text).split('\n')[2], earlier: earlier && around(earlier).split('\n')[2] };
  const [mutation] = targetsIn(tree, [line])[0]?.mutations ?? [];
  if (!mutation) return undefined;
  expect((await treeOf(path, applyEdits(around(text), [mutation]))).damaged).toBe(false);
  return describeMutation(mutation).after;
}

test('a branch of a conditional expression, on a line of its own, gives way to the other branch', async () => {
  const text = 'function f(a) {\n  const b = isList(a)\n    ? a.includes(c)\n    : a;\n}\n';
  const [target] = targetsIn(await treeOf('a.js', text), [{ line: 3, text: text.split('\n')[2] }]);
  expect(describeMutation(target.mutations[0]).after).toBe('? a');
});

describe('the mutant of a line', () => {
  test.each([
    ['ts', 'if (a >= 50) g();', 'if (a > 50) g();'],
    ['ts', 'if (a.length > 0) {}', 'if (a.length <= 0) {}'],
    ['ts', 'while (a < b) {}', 'while (a >= b) {}'],
    ['ts', 'const b = a && g(a);', 'const b = a || g(a);'],
    ['ts', 'return Math.log(a) * b;', 'return Math.log(a) / b;'],
    ['ts', 'return g(a);', 'return undefined;'],
    ['ts', "throw new Error('too ' + a);", ''],
    ['ts', 'await save(a);', ''],
    ['py', 'b = a not in c', 'b = a in c'],
    ['py', 'return g(a)', 'return None'],
    ['py', 'b = g(a, strict=True)', 'b = g(a, strict=False)'],
    ['go', 'return 0, errors.New("no")', 'return 0, nil'],
    ['go', 'a++', ''],
    ['go', 'fmt.Fprint(response, a)', ''],
    ['rs', 'g(a)', 'None'],
    ['rs', 'let b = a - c;', 'let b = a + c;'],
    ['java', 'return g(a);', 'return null;'],
    ['java', 'boolean b = a == c;', 'boolean b = a != c;'],
  ])('%s: %s', async (language, line, mutant) => expect(await mutantOf(language, line)).toBe(mutant));

  test('lies in the part that the change edited', async () => {
    const earlier = 'const b = [a > 1, g(a, true)];';
    expect(await mutantOf('ts', earlier.replace('true', 'false'), earlier)).toBe(earlier);
  });
});

describe('no mutant is made of', () => {
  test.each([
    ['ts', "console.debug('charging', a + 1);"],
    ['ts', 'if (a > 1) { this.logger.write(a); }'],
    ['ts', 'type A = 1 | true;'],
    ['ts', "const text = 'You have ' + a;"],
    ['ts', 'const timeout = 30 * 1000;'],
    ['py', 'assert a > 1, "why"'],
    ['py', 'warnings.warn("old", stacklevel=2)'],
    ['py', 'g(a)  # pragma: no cover'],
    ['py', '"""Adds 1 + 1."""'],
    ['go', 'fmt.Fprintln(os.Stderr, a+1)'],
    ['go', 'b := make([]int, 0, a+1)'],
    ['rs', 'debug!("{}", a + 1);'],
    ['rs', '#[cfg(windows)] g(a + 1);'],
    ['java', 'System.out.println(a + 1);'],
  ])('%s: %s', async (language, line) => expect(await mutantOf(language, line)).toBeUndefined());

  test.each([
    ['a === 5', 'negation'],
    ['a === 50', 'boundary'],
  ])('a boundary that an earlier branch has settled: after %s comes a %s', async (earlier, kind) => {
    const tree = await treeOf(
      'a.js',
      `function f(a) {\n  if (${earlier}) g();\n  else if (a < 5) {\n    h();\n  }\n}\n`,
    );
    expect(targetsIn(tree, [{ line: 3, text: '' }])[0].mutations[0].kind).toBe(kind);
  });

  test('a result that is the zero value already', async () => {
    const tree = await treeOf('a.go', 'package a\n\nfunc f() (Sum, error) {\n\treturn Sum{}, nil\n}\n');
    expect(targetsIn(tree, [{ line: 4, text: '' }]).flatMap(({ mutations }) => mutations)).toEqual([]);
  });

  test('a test among the source', async () => {
    const tree = await treeOf('a.rs', '#[cfg(test)]\nmod tests {\n    fn g() -> u8 { 1 + 2 }\n}\n');
    expect(targetsIn(tree, [{ line: 3, text: '' }])).toEqual([]);
  });
});
