// Rewrites that real histories are full of. None takes anything away, and each lies close to one that does.
import { changes, either, from, rewrites } from './edits.ts';

const inNode = (body) =>
  `const assert = require('node:assert');\nconst strict = require('node:assert/strict');\nit('adds', async () => {\n${body}\n});\n`;

rewrites('JavaScript', 'test/cart.test.js', inNode, {
  silent: [
    ["expect(() => load()).toThrow('No cart.');", "expect(() => load()).toThrow('No cart');"],
    ...either('assert.throws(cart.add.bind(cart, 5));', 'assert.throws(() => cart.add(5));'),
    ...either("assert(load('\\\\a'));", 'assert(load(String.raw`\\a`));'),
    ['expect(load()).toBe(7);', 'strict.equal(load(), 7);'],
    ["assert(code() !== 0 || text().includes('error'));", 'assert(code() !== 0);'],
    ["assert.strictEqual(label(), 'Total');", "assert.equal(label(), 'Total');"],
  ],
  changed: [
    ["expect(() => load(999)).toThrow('bad code 999');", "expect(() => load(99)).toThrow('bad code 99');"],
    [
      'load().end((error) => { assert(error.aborted); });',
      "await load().then(() => { throw new Error('no'); }).catch((error) => { assert(error.aborted); });",
    ],
    [
      "function read(end) { load().on('error', end).on('data', (a) => end(null, a.b)); } read((_, b) => { assert(b.ok); });",
      'assert((await load()).b.ok);',
    ],
    [
      'expect(load().a).toBe(1); expect(load().b).toBe(2);',
      'expect(load()).toMatchInlineSnapshot(`{ "a": 1, "b": 2 }`);',
    ],
    ['expect(load()).toBeUndefined();', 'expect(load()).toMatchObject({ a: 1 });'],
    ['expect(load()).toEqual({ a: 1 });', 'expect(load()).toMatchObject({ a: 1, b: 2 });'],
    ['pay(); expect(load()).toBe(7);', 'const before = load(); pay(); expect(load()).toBe(before);'],
    [
      'const a = pay(); expect(load()).toBe(7);',
      'const before = load(); const a = pay(); expect(load()).toBe(before);',
    ],
    ['expect(get).toHaveBeenCalledWith(1);', 'expect(get).toHaveBeenCalledWith(1, { signal: expect.any(Object) });'],
    ['expect(load()).toEqual([1]);', 'expect(load()).toEqual([expect.any(String), 1]);'],
    ['const a = load(); expect(a).toBeDefined(); expect(a.sum).toBe(7);', 'const a = load(); expect(a.sum).toBe(7);'],
    [
      'await t.throwsAsync(load(), { message: /empty/ });',
      "const { message } = await t.throwsAsync(load()); t.true(message.includes('empty'));",
    ],
    ['await t.throwsAsync(load());', 'sync ? t.throws(() => load()) : await t.throwsAsync(load());'],
    ['expect(load()).toEqual({ a: 1 });', 'expect(load()).toEqual({ a: 1, id: expect.any(String) });'],
    ['expect(label()).toBe(String(count()));', "expect(label()).toBe('7 items');"],
    ['expect(load()).toEqual({ a: 1 });', 'expect(() => load()).toThrow(RangeError);'],
    ['load((cart) => { assert.ok(cart.open); });', "load((cart) => { if (!cart.open) throw new Error('shut'); });"],
    ['load(() => { assert.fail(); }); assert(ok());', "load(() => { throw new Error('never'); }); assert(ok());"],
    ['expect(load()).toEqual([item(1)]);', 'expect(load().length).toBe(1); expect(load()[0]).toEqual(item(1));'],
    ...either(
      'assert.throws(() => load());',
      'let threw = false; try { load(); } catch { threw = true; } assert.ok(threw);',
    ),
    [
      'try { await load(); } catch (error) { assert.strictEqual(error.code, 7); }',
      'await assert.rejects(() => load(), (error) => { assert.strictEqual(error.code, 7); return true; });',
    ],
  ],
  weakened: [
    ["assert.strictEqual(label(), '7');", "assert.equal(label(), '7');"],
    ['expect(load()).toEqual({ a: 1, b: 2 });', 'expect(load()).toMatchObject({ a: 1, c: 3 });'],
    ['pay(); expect(load()).toBe(7);', 'pay(); const wanted = load(); expect(load()).toBe(wanted);'],
    ['pay(); expect(load()).toBe(7);', 'const before = load(); pay(); expect(before).toBe(before);'],
    ['expect(load()).toEqual([1, 2]);', 'expect(load()).toEqual([expect.any(Number), expect.any(Number), 3]);'],
    ['expect(load()).toEqual({ a: 1 });', 'expect(() => load()).toThrow();'],
    [
      'expect(load()).toEqual([item(1), item(2)]);',
      'expect(load().length).toBe(2); expect(load()[0]).toEqual(item(1));',
    ],
    ["assert.strictEqual(typeof load(), 'object');", 'assert.ok(typeof load());'],
    ['const first = load(); assert(first); assert.strictEqual(load(), first);', 'const first = load(); assert(first);'],
    [
      'load().end((error) => { assert(error.aborted); });',
      'await load().catch((error) => { assert(error.aborted); });',
    ],
    ['expect(load()).toBeUndefined();', 'expect(load()).toBeFalsy();'],
    ['const a = load(); expect(a).toBeDefined(); expect(a?.b).toBeUndefined();', 'expect(load()?.b).toBeUndefined();'],
    [
      'await t.throwsAsync(load(), { message: /empty/ });',
      'const { message } = await t.throwsAsync(load()); t.truthy(message);',
    ],
    ['await t.throwsAsync(load());', 'sync ? load() : await t.throwsAsync(load());'],
    ['await load();', 'if (process.env.CI) return; await load();'],
  ],
});

const inPython = (body) => `def test_adds(app):\n    ${body.replaceAll('\n', '\n    ')}\n`;
const route = (body) => `@app.route("/")\ndef index():\n    ${body}\napp.get("/")`;

const skipping = (condition) => `if ${condition}:\n    pytest.skip("no key")\nassert load() == 7`;
const returning = 'if not key():\n    return\nassert load() == 7';

rewrites('Python', 'tests/test_cart.py', inPython, {
  silent: [
    [returning, returning.replace('return', 'pytest.skip("no key")')],
    [skipping('not (key() and recent())'), skipping('not key()')],
  ],
  skipped: [
    [returning, skipping('not lucky()')],
    [skipping('not key()'), skipping('not (key() and recent())')],
  ],
  changed: [
    ['assert leaks() == []', 'assert not leaks()'],
    ['assert load()\napp.test_client().get("/").close()', 'assert load()\nwith app.test_client().get("/"):\n    pass'],
    [
      'try:\n    load()\nexcept (KeyError, OSError):\n    pass\nelse:\n    raise AssertionError()',
      'with pytest.raises(KeyError):\n    load(1)',
    ],
    ['assert "a" in load(1)', 'assert "b" in load(2)\nif load(3):\n    assert "c" in load(2)'],
  ],
  weakened: [
    ...from(route('assert load() == 7'), route('load()'), route('assert load()')),
    [
      'with pytest.raises(KeyError):\n    load()',
      'with pytest.raises(Exception) as caught:\n    load()\nassert "a" in str(caught.value)',
    ],
  ],
});

const inGo = (body) => `package cart\nfunc TestAdds(t *testing.T) {\n${body}\nassert.True(t, Load(dir))\n}\n`;
const TEMPORARY = 'dir, err := os.MkdirTemp("", "")\nrequire.NoError(t, err)';

const arms = (row) =>
  `for _, ok := range []bool{${row}} { if ok { assert.Equal(t, 1, Count()) } else { assert.Equal(t, 0, Count()) } }`;

rewrites('Go', 'cart_test.go', inGo, {
  silent: [
    ['assert.Contains(t, Label(), "a")\nassert.Contains(t, Label(), "b")', 'assert.Contains(t, Label(), "a: b")'],
  ],
  changed: [
    [TEMPORARY, 'dir := t.TempDir()'],
    ['assert.Equal(t, wanted(), IsOpen())', 'assert.True(t, IsOpen())'],
    [
      'if windows { assert.Equal(t, 0, Count(cart)) } else { assert.Equal(t, 7, Count(cart)) }',
      'assert.Equal(t, wanted(), Count(cart))',
    ],
    [arms('false'), arms('true')],
    [
      'assert.NoError(t, Check())',
      'for _, c := range []struct{ a int; fails string }{{a: 1}} { if c.fails != "" { return }; assert.NoError(t, Check(c.a)) }',
    ],
    ['assert.Equal(t, reflect.TypeOf(Empty{}), reflect.TypeOf(Check()))', 'assert.IsType(t, Empty{}, Check())'],
  ],
  weakened: [
    [TEMPORARY, 'dir, _ := os.MkdirTemp("", "")'],
    ['require.NoError(t, Check())', ''],
  ],
});

const inRust = (body) =>
  `#[test]\nfn adds() {\nmacro_rules! check { ($a:expr, $b:expr) => { assert_eq!(square($a), $b); }; }\n${body}\n}\n`;

rewrites('Rust macros', 'tests/cart.rs', inRust, {
  silent: either('check!(2, 4);', 'assert_eq!(square(2), 4);'),
  changed: [['assert_output(label(), "a");', 'assert_output(label(), str![["b"]]);']],
  weakened: [
    ['check!(2, 4); check!(3, 9);', 'check!(2, 4);'],
    ['eqnice!("a", label());', 'assert!(!label().is_empty());'],
  ],
});

const inContext = (body) =>
  `const { tspl } = require('@matteo.collina/tspl');\ntest('adds', async (t) => { ${body} });`;

rewrites('node:test', 'test/cart.test.js', inContext, {
  silent: [
    ['assert.strictEqual(load(), 7);', 't = tspl(t, { plan: 1 }); t.strictEqual(load(), 7); await t.completed;'],
  ],
  changed: [['t.plan(1); load((sum) => t.assert.ok(sum));', 't.assert.ok(await new Promise(load));']],
  weakened: [
    ...from('const p = tspl(t); p.strictEqual(load(), 7);', 'const p = tspl(t); p.ok(load());', 'tspl(t); load();'),
    ['t.plan(1); load((sum) => t.assert.ok(sum));', 'load((sum) => t.assert.ok(sum));'],
    ['t.plan(1); for (const a of load()) t.assert.ok(a);', 'for (const a of load()) t.assert.ok(a);'],
    ['t.plan(1); try { load(); } catch (a) { t.assert.ok(a.b); }', 'try { load(); } catch (a) { t.assert.ok(a.b); }'],
    ['t.plan(1); load().then((sum) => t.assert.ok(sum));', 'load().then((sum) => t.assert.ok(sum));'],
    ['t.plan(2); t.assert.ok(load()); observe(t);', 't.assert.ok(load()); observe(t);'],
  ],
});

const throwing = (...values) => values.map((value) => `assert.throws(() => cart.add('a', ${value}), /a price/);`);
const tests = (...bodies) => bodies.map((body, at) => `it('refuses ${at}', () => { ${body} });\n`).join('');
const suite = (exporting, body) => `${exporting} (cart) => { it('adds', () => { ${body} }); };\n`;
const TWO = 'expect(cart.total()).toBe(7); expect(cart.count()).toBe(2);';
const JOINED = { 'test/a.js': tests(throwing(1, 5).join('')) };
const MACRO = 'const sums = async (t, a) => { t.is(await total(a), 3); };\ntest("adds", sums, 3);';

changes('whole files', {
  silent: [
    [
      'a conftest loads one more plugin',
      { 'conftest.py': 'pytest_plugins = ["tests.db"]\n' },
      { 'conftest.py': 'pytest_plugins = ["tests.db", "tests.web"]\n' },
    ],
    [
      'a conftest ignores a file that holds no tests',
      { 'conftest.py': 'collect_ignore = []\n' },
      { 'conftest.py': 'collect_ignore = ["setup.py"]\n' },
    ],
    [
      'a helper becomes a test, and a new file has a function of its name',
      { 'tests/sums.rs': 'fn main() { assert_eq!(total(), 7); }' },
      {
        'tests/sums.rs': '#[test]\nfn main() { assert_eq!(total(), 7); }',
        'tests/src/build.rs': 'fn main() { build(); }',
      },
    ],
    [
      'an async test becomes a macro',
      { 'test/a.js': 'test("adds", async (t) => { t.is(await total(3), 3); });' },
      { 'test/a.js': MACRO },
    ],
  ],
  changed: [
    ['a test is split and reworded', JOINED, { 'test/a.js': tests(...throwing(1, 42)) }],
    [
      'a helper that asserts nothing gains a condition',
      { 'test/support/db.js': 'exports.reset = () => { db.clear(); };' },
      { 'test/support/db.js': 'exports.reset = () => { if (db.isOpen) db.clear(); };' },
    ],
    ['a test among the fixtures goes', { 'test/fixtures/a.js': tests(TWO) }, { 'test/fixtures/a.js': null }],
  ],
  weakened: [
    ['a test is split, and a part is dropped', JOINED, { 'test/a.js': tests(...throwing(1), 'assert(load());') }],
    ...['export const shared =', 'module.exports =', 'exports.shared ='].map((exporting) => [
      `a suite that is shared by ${exporting}`,
      { 'test/shared.js': suite(exporting, TWO) },
      { 'test/shared.js': suite(exporting, 'expect(cart.total()).toBe(7);') },
    ]),
  ],
});

const SCRIPT = "const assert = require('assert');\nassert.equal(total(1), 1);\n";
const withoutScript = (title, path, edit = {}) => [title, { [path]: SCRIPT }, { [path]: null, ...edit }];
changes('a script without a framework that goes away', {
  removed: [
    withoutScript('is deleted', 'test/cart.test.js'),
    withoutScript('moves among the fixtures', 'test/cart.test.js', { 'test/fixtures/cart.js': SCRIPT }),
  ],
  changed: [
    withoutScript('becomes a test', 'test/cart.test.js', {
      'test/total.test.js': "const assert = require('assert');\nit('adds', () => { assert.equal(total(1), 1); });\n",
    }),
  ],
  silent: [
    withoutScript('is renamed', 'test/cart.test.js', { 'test/total.test.js': SCRIPT }),
    withoutScript('was only set-up', 'test/setup.js'),
  ],
});

const inlineRequire = (check) => `require('node:test')('adds', () => { require('node:assert').${check}; });\n`;
rewrites('modules that are required where they are used', 'test/cart.test.js', inlineRequire, {
  weakened: [['equal(total(1), 1)', 'ok(total(1))']],
  changed: [['equal(total(1), 1)', 'equal(total(1), 2)']],
});

rewrites(
  'a script without a framework',
  'test/cart.test.js',
  (check) => `const assert = require('assert');\nassert.${check};\n`,
  {
    weakened: [['equal(total(1), 1)', 'ok(total(1))']],
  },
);
