import { from, rewrites } from './edits.ts';

rewrites('another argument in JavaScript', 'a.test.js', (code) => `test('adds', async (t) => { ${code} });`, {
  weakened: [
    ...from('assert.equal(add(3, 1), 4);', 'assert.ok(add(3, 2));', 'assert(add(4, 2));', 'assert(add(3, 2) > 0);'),
    ...from('expect(add(3, 1)).toBe(4);', 'expect(add(3, 2)).toBeTruthy();', 'expect(add(3, 2)).toBeCloseTo(5);'),
    ['expect(await list(1)).toEqual([1]);', 'expect(await list(2)).toHaveLength(2);'],
    ['expect(new Cart(1).label()).to.equal("1 item");', 'expect(new Cart(2).label()).to.contain("item");'],
    ['const sum = add(3, 1); t.is(sum, 4);', 'const sum = add(3, 2); t.truthy(sum);'],
  ],
  changed: [
    ...from('assert.equal(add(3, 1), 4);', 'assert.equal(add(3, 2), 5);', 'assert.strictEqual(add(3, 2), 5);'),
    ...from('assert.ok(add(3, 1));', 'assert.ok(add(3, 2));', 'assert.equal(add(3, 2), 5);'),
    ['assert.equal(add(3, 1), 4);', 'assert.ok(add(3, 2) === 5);'],
    ['assert.ok(await race(reply, 10));', 'assert.notStrictEqual(await race(reply, 10, TIMED_OUT), TIMED_OUT);'],
    ['assert.strictEqual(add(3, 1), 4);', 'assert.deepStrictEqual(add([3], [2]), [5]);'],
  ],
});

rewrites('another argument in Python', 'test_a.py', (code) => `def test_adds(self):\n    ${code}\n`, {
  weakened: [
    ...from('assert add(3, 1) == 4', 'assert add(3, 2)', 'assert add(3, b=2) > 0', 'assert isinstance(add(3, 2), int)'),
    ['self.assertEqual(add(3, 1), 4)', 'self.assertTrue(add(3, 2))'],
  ],
  changed: [['assert add(3, 1) == 4', 'self.assertEqual(add(3, 2), 5)']],
});

rewrites('another argument in Go', 'a_test.go', (code) => `package a\nfunc TestAdd(t *testing.T) {\n${code}\n}\n`, {
  weakened: [
    ['if Add(3, 1) != 4 { t.Fail() }', 'if Add(3, 2) <= 0 { t.Fail() }'],
    ['got, _ := Add(3, 1)\nassert.Equal(t, "4", got)', 'got, _ := Add(3, 2)\nassert.Contains(t, got, "5")'],
  ],
  changed: [['if Add(3, 1) != 4 { t.Fail() }', 'assert.Equal(t, 5, Add(3, 2))']],
});

rewrites('another argument in Rust', 'tests/a.rs', (code) => `#[test]\nfn adds() { ${code} }`, {
  weakened: from('assert_eq!(add(3, 1), Some(4));', 'assert!(add(3, 2).is_some());', 'assert!(add(3, 2) > None);'),
  changed: [['assert_eq!(add(3, 1), 4);', 'assert!(add(3, 2) == 5);']],
});

rewrites('another argument in Java', 'src/test/ATest.java', (code) => `class ATest { @Test void adds() { ${code} } }`, {
  weakened: [
    ['assertEquals(4, A.add(3, 1));', 'assertTrue(A.add(3, 2) > 0);'],
    ['assertThat(A.name(1)).isEqualTo("one");', 'assertThat(A.name(2)).contains("t");'],
  ],
  changed: [['assertEquals(4, A.add(3, 1));', 'assertThat(A.add(3, 2)).isEqualTo(5);']],
});
