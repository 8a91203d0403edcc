// Where a new expectation only looks like a looser one.
import { changes, from, rewrites } from './edits.ts';

const js = (body) => `import { expect, test } from 'vitest';\ntest('a', () => {\n${body}\n});\n`;
const inJavaScript = (title, outcomes) => rewrites(title, 'test/a.test.js', js, outcomes);

inJavaScript('something in place of nothing', {
  changed: [
    ...from('expect(errors()).toEqual([]);', 'expect(errors()).toHaveLength(1);', "expect(errors()).toContain('a');"),
    ['expect(errors()).toEqual([]);', 'expect(errors()[0]).toBeDefined();'],
    ['expect(model().lastCall).toBeNull();', 'expect(model().wasCalled).toBeFalsy();'],
    ['expect(run().status).toBe(0);', 'expect(run().status).not.toBe(0);'],
    ["expect(show(1)).toContain('a');", "expect(show(2)).not.toContain('a');"],
  ],
  weakened: [
    ...from(
      'expect(errors()).toEqual([]);',
      'expect(errors().length).toBeLessThan(5);',
      'expect(errors()).toBeDefined();',
      'expect(errors()).not.toBeNull();',
    ),
    ['expect(model().lastCall).toBeNull();', 'expect(model().lastCall).toBeFalsy();'],
    ["expect(errors()).toEqual(['a']);", 'expect(errors()).toHaveLength(2);'],
    ['expect(total()).toBe(3);', 'expect(total()).not.toBe(3);'],
    ['expect(run().status).toBe(0);', 'expect(run().status).not.toBe(9);'],
  ],
});

const matches = (expected) => `expect(load()).toMatchObject(${expected});`;
inJavaScript('a part of an object', {
  changed: [
    [matches("{ name: 'green tea' }"), matches("{ name: 'tea' }")],
    [
      matches('{ cart: expect.objectContaining({ size: 1 }) }'),
      matches('{ cart: expect.objectContaining({ size: 1, id: expect.any(String) }) }'),
    ],
  ],
  weakened: [
    [matches("{ name: 'green tea' }"), matches('{ name: /tea/ }')],
    [
      matches('{ cart: expect.objectContaining({ size: 1 }) }'),
      matches('{ cart: expect.objectContaining({ size: expect.any(Number) }) }'),
    ],
  ],
});

inJavaScript('a new key in the items of a list', {
  changed: [['expect(rows()).toEqual([{ a: 1 }]);', 'expect(rows()).toEqual([{ a: 1, id: expect.any(String) }]);']],
  weakened: [['expect(rows()).toEqual([{ a: 1 }]);', 'expect(rows()).toEqual([{ a: expect.any(Number) }]);']],
});

const rows = (row) => `from unittest.mock import ANY\ndef test_a():\n    assert rows() == [${row}, ${row}]\n`;
rewrites('one wildcard in several places', 'test_a.py', rows, {
  changed: [['{"id": ANY, "at": ANY, "a": 1}', '{"id": ANY, "at": ANY, "a": 1, "b": 2}']],
  weakened: [['{"id": ANY, "at": ANY, "a": 1}', '{"id": ANY, "at": ANY, "a": ANY}']],
});

inJavaScript('a value that is now wrapped', {
  changed: [
    [
      "expect(run()).toContain('failed');",
      "expect(run()).toBeInstanceOf(Failure); expect(run().message).toContain('failed');",
    ],
  ],
  weakened: [["expect(run()).toContain('failed');", 'expect(run()).toBeInstanceOf(Failure);']],
});

const timing = (between) =>
  `const first = timer.elapsed; ${between} const second = timer.elapsed; expect(second).toBeGreaterThan(first);`;
inJavaScript('a property that is read twice', {
  silent: [
    [
      'const a = cart.size; expect(a).toBe(0); cart.add(1); const b = cart.size; expect(b).toBe(1);',
      'expect(cart.size).toBe(0); cart.add(1); expect(cart.size).toBe(1);',
    ],
  ],
  changed: from(
    'expect(timer.elapsed).toBeGreaterThan(5);',
    timing('run();'),
    timing('const result = run(); expect(result).toBe(1);'),
  ),
  weakened: [['expect(timer.elapsed).toBeGreaterThan(5);', timing('')]],
});

const FOR_EACH = 'for (const item of find()) expect(item.ok).toBe(true);';
inJavaScript('a loop that becomes one assertion', {
  changed: from(FOR_EACH, 'expect(find().some((item) => !item.ok)).toBe(false);'),
  weakened: from(FOR_EACH, 'expect(find().some((item) => item.ok)).toBe(true);'),
});

inJavaScript('a flag that becomes an object', {
  changed: [['expect(archive()).toBe(true);', "expect(archive().path).toContain('drafts');"]],
  weakened: [['expect(archive()).toBe(true);', 'expect(archive().path).toBeDefined();']],
});

inJavaScript('lines of output that shift', {
  changed: [["expect(lines()[1]).toBe('a');", "expect(lines()[1]).toMatch(/^b/); expect(lines()[2]).toBe('a');"]],
  weakened: [["expect(lines()[1]).toBe('a');", "expect(lines()[1]).toMatch(/^a/); expect(lines()[2]).toBe('b');"]],
});

const collecting = (action, wanted) => `const calls = []; ${action}; expect(calls).toEqual([${wanted}]);`;
inJavaScript('a list that should stay empty', {
  changed: ['run(calls)', 'const done = run(spyOn(calls)); done()'].map((action) => [
    collecting(action, 1),
    collecting(action, ''),
  ]),
  weakened: [
    [collecting('run(calls)', 1), collecting('run([])', '')],
    [
      'const input = { a: 1 }; const result = raise(input); expect(result).toEqual({ a: 2 });',
      'const input = { a: 1 }; const result = raise(input); expect(input).toEqual({ a: 1 }); log(result);',
    ],
  ],
});

inJavaScript('a weak and a strong assertion that both change', {
  changed: [
    [
      "expect(schema()).not.toContain('a'); expect(schema()).toEqual(build('b'));",
      "expect(schema().parts).not.toContain('c'); expect(schema()).toEqual(build('d'));",
    ],
  ],
  weakened: [
    [
      "expect(schema()).not.toContain('a'); expect(schema()).toEqual(build('b'));",
      "expect(schema().parts).not.toContain('c'); expect(schema()).not.toContain('d');",
    ],
  ],
});

const CHECK = 'expect(total()).toBe(7);';
const retried = (ending) => `function retry(action) {
  let last;
  for (let n = 0; n < 3; n++) { try { return action(); } catch (error) { last = error; } }
  ${ending}
}
retry(() => { ${CHECK} });`;
inJavaScript('an assertion that is retried', {
  changed: from(CHECK, retried('throw last;'), retried("throw last || new Error('gave up');")),
  weakened: from(
    CHECK,
    retried(''),
    retried('if (process.env.STRICT) throw last;'),
    retried('log(last);'),
    retried('if (last && process.env.STRICT) throw last;'),
    retried("if (!last.message.includes('timeout')) throw last;"),
  ),
});

inJavaScript('a bar in a text', {
  changed: [["expect(code()).toContain('a && b');", "expect(code()).toContain('c || d');"]],
  silent: [
    ['expect(code()).toMatch(/first|second/);', 'expect(code()).toMatch(/first/);'],
    ["expect(code()).toContain('first');", "expect(code()).toContain('first|second');"],
  ],
  weakened: [
    ...from(
      'expect(code()).toMatch(/first/);',
      'expect(code()).toMatch(/first|second/);',
      'expect(code()).toMatch(/first|/);',
    ),
    ['expect(code()).toMatch(/link (down|slow)/);', 'expect(code()).toMatch(/link/);'],
    ["assert.throws(() => pay(), 'first');", "assert.throws(() => pay(), 'first|second');"],
  ],
});

inJavaScript('a whole value in place of its parts', {
  silent: [
    ['expect(load().size).toBe(1); expect(load().id).toBe(2);', 'expect(load().toJSON()).toEqual({ size: 1, id: 2 });'],
  ],
  weakened: [['expect(load().size).toBe(1); expect(load().id).toBe(2);', 'expect(load().owner).toEqual({ id: 2 });']],
});

const java = (library, check) =>
  `import static ${library}.assertThat;\nclass CartTest {\n  @Test void lists() { assertThat(items()).${check}; }\n}\n`;
const swap = (before, after) => [
  `${before} → ${after}`,
  { 'src/test/java/CartTest.java': java(...before) },
  { 'src/test/java/CartTest.java': java(...after) },
];
const [TRUTH, ASSERTJ] = ['com.google.common.truth.Truth', 'org.assertj.core.api.Assertions'];
changes('the order of items, in another library', {
  silent: [
    swap([TRUTH, 'containsExactly(2, 1)'], [ASSERTJ, 'containsExactlyInAnyOrder(1, 2)']),
    swap([TRUTH, 'containsExactly(2, 1).inOrder()'], [ASSERTJ, 'containsExactly(2, 1)']),
    swap([ASSERTJ, 'containsExactly(2, 1)'], [TRUTH, 'containsExactly(2, 1).inOrder()']),
  ],
  weakened: [
    swap([TRUTH, 'containsExactly(2, 1).inOrder()'], [TRUTH, 'containsExactly(2, 1)']),
    swap([TRUTH, 'containsAtLeast(2, 1).inOrder()'], [TRUTH, 'containsAtLeast(2, 1)']),
    swap([ASSERTJ, 'containsExactly(2, 1)'], [TRUTH, 'containsExactly(2, 1)']),
  ],
});

const csharp = (guard) =>
  `static class Files {\n  public static string Read(Stream stream) {\n${guard}\nreturn Load(stream);\n}\n}\n`;
rewrites("a helper's guard", 'Shop.Tests/Files.cs', csharp, {
  changed: [['if (stream is null) throw new ArgumentNullException();', 'ArgumentNullException.ThrowIfNull(stream);']],
  weakened: [['if (stream.Length == 0) throw new InvalidOperationException();', '']],
});

const source = (key) => `def entry():\n    return {"${key}": now()}\n`;
const spec = (key) => `def test_entry():\n    assert "${key}" in entry()\n`;
const BASE = { 'log.py': source('timestamp'), 'test_log.py': spec('timestamp') };
changes('a shorter string', {
  changed: [['that the source now has', BASE, { 'log.py': source('time'), 'test_log.py': spec('time') }]],
  weakened: [
    ['alone', BASE, { 'test_log.py': spec('time') }],
    ['that is only a part of the new one', BASE, { 'log.py': source('time_of_day'), 'test_log.py': spec('time') }],
  ],
});
