// How a test begins in each language, and how it can be weakened. Plain patterns, so that the gate's own parser has no say.

const LOOSER_JAVASCRIPT = [
  [/assert\.(?:strictEqual|equal|deepEqual|deepStrictEqual)\(([^,]+), [^,]+\);?$/, 'assert.ok($1)'],
  [/t\.(?:is|deepEqual)\(([^,]+), [^,]+\);$/, 't.truthy($1);'],
  [/\.(?:toBe|toEqual|toStrictEqual)\(.+\);?$/, '.toBeDefined()'],
  [/\.expect\((\d{3}), .+, done\);?$/, '.expect($1, done)'],
];

export const LANGUAGES = [
  {
    files: /(^test\/.*|\.(test|spec))\.[jt]s$/,
    opening: /^[ \t]*(it|test)\(['"].*\{$/gm,
    skip: (test) => test.replace(/(it|test)\(/, '$1.skip('),
    leave: 'return;',
    leaveIf: 'if (process.env.CI) return;',
    assertion: /^\s*(assert\b|t\.(is|true|false|deepEqual)\(|t\.assert\.|expect\().*\);?$/,
    looser: LOOSER_JAVASCRIPT,
  },
  {
    files: /(^|\/)test_\w+\.py$/,
    opening: /^(?: *@.*\n)* *(async )?def test_\w+\(.*:$/gm,
    indented: true,
    skip: (test) => test.replace(/^ */, '$&@pytest.mark.skip\n$&'),
    leave: 'return',
    leaveIf: 'if os.environ.get("CI"): return',
    assertion: /^\s*assert .*[^([{,\\]$/,
    replacement: 'pass',
    looser: [[/assert ([^"']+?) == .*[^([{,\\]$/, 'assert $1 is not None']],
  },
  {
    files: /_test\.go$/,
    opening: /^func Test\w+\(t \*testing\.T\) \{$/gm,
    skip: (test) => test.replace('\n', '\n\tt.Skip("later")\n'),
    leave: 'return',
    leaveIf: 'if testing.Short() { return }',
    assertion: /^\s*(t\.(Error|Fatal)f?|(assert|require)\.\w+|check[A-Z]\w+)\(.*\)$/,
    looser: [
      [/(assert|require)\.Equal\(t, [^,]+, ([^,]+)\)$/, '$1.NotNil(t, $2)'],
      [/if (got|output) != (expected|want) \{$/, 'if len($1) == 0 {'],
    ],
  },
  {
    files: /\.rs$/,
    opening: /^ *#\[test\]\n *fn \w+\(\) \{$|^rgtest!\(\w+, .*\{$/gm,
    skip: (test) => test.replace(/^ */, test.includes('#[test]') ? '$&#[ignore]\n$&' : '#[cfg(any())]\n'),
    leave: 'return;',
    leaveIf: 'if cfg!(unix) { return; }',
    assertion: /^\s*(assert\w*|eqnice)!\(.*\);$/,
    looser: [[/(?:assert_eq|eqnice)!\([^,]+, ([^,]+)\);$/, 'assert!(!format!("{:?}", $1).is_empty());']],
  },
  {
    files: /Test\.java$/,
    opening: /^ *@Test\s+(public )?void \w+\(\).*\{$/gm,
    skip: (test) => test.replace('@Test', '@Disabled @Test'),
    leave: 'if (true) return;',
    leaveIf: 'if (System.getenv("CI") != null) return;',
    assertion: /^\s*assert\w+\(.*\);$/,
    looser: [
      [/\)\.isEqualTo\(.+\);$/, ').isNotNull();'],
      [/assertEquals\([^,]+, ([^,]+)\);$/, 'assertNotNull($1);'],
    ],
  },
];
