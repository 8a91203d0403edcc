// How a test begins in each language, and how it can be weakened. Plain patterns, so that the gate's own parser has no say.

const LOOSER_JAVASCRIPT = [
  [/assert\.(?:strictEqual|equal|deepEqual|deepStrictEqual)\(([^,]+), [^,]+\);?$/, 'assert.ok($1)'],
  [/t\.(?:is|deepEqual)\(([^,]+), [^,]+\);$/, 't.truthy($1);'],
  [/\.(?:toBe|toEqual|toStrictEqual)\(.+\);?$/, '.toBeDefined()'],
  [/\.expect\((\d{3}), .+, done\);?$/, '.expect($1, done)'],
];

const SHELL = {
  assertion: /^\s*((assert|refute)\w*( [^"'<\\]*| .*["'])?|\[\[? .* \]\]?( \|\| die .*["'])?)$(?<! ["'])/,
  replacement: ':',
  looser: [
    [/(?<=^\s*)\[ ("[^"]*\$[^"]*") ==? "[^"$]+" \]/, '[ -n $1 ]'],
    [/assert_output (["'][^"']+["'])$/, 'assert_output --partial $1'],
    [/assert_success (["'][^"']+["'])$/, 'assert_success'],
  ],
};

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
  {
    files: /(^|\/)(spec|test)\/(.*_(spec|test)|(.*\/)?(spec|test)_\w+)\.rb$/,
    opening: /^ *((it|test|specify) ['"].* do|def test_\w+)$/gm,
    closing: 'end',
    skip: (test) => test.replace('\n', '\nskip "later"\n'),
    leave: 'return',
    leaveIf: 'return if ENV["CI"]',
    assertion:
      /^\s*((assert|refute)\w*[ (]|expect\(.*\)\.(to|not_to|to_not) |\S.*\.(must|wont)_\w+ ).*[\w'")\]/]$(?<! do)/,
    looser: [
      [/^(\s*expect\(.*\))\.to eq[ (].*[\w'")\]]$/, '$1.not_to be_nil'],
      [/assert_equal\(?\s*[^,]+, ([^,()]+)\)?$/, 'refute_nil $1'],
      [/\.must_equal[ (].*[\w'")\]]$/, '.wont_be_nil'],
    ],
  },
  {
    files: /Test\.php$/,
    opening: /^ *public function test\w+\(.*\n *\{$|^ *(it|test)\(['"].*function \(.*\{$/gm,
    skip: (test) => test.replace(/\{\n/, "{\n$this->markTestSkipped('later');\n"),
    leave: 'return;',
    leaveIf: "if (getenv('CI')) return;",
    assertion: /^\s*((\$this->|self::|static::)assert\w+|expect)\(.*\);$/,
    looser: [
      [/assert(?:Same|Equals)\([^,]+, ([^,]+)\);$/, 'assertNotNull($1);'],
      [/->(?:toBe|toEqual)\([^()]+\);$/, '->not->toBeNull();'],
    ],
  },
  {
    files: /Tests?\.cs$/,
    opening: /^[ \t]*\[(Fact|Theory|Test|TestMethod)\]\n([ \t]*\[.*\]\n)*[ \t]*public .*\)\s*\{$/gm,
    skip: (test) =>
      /^\s*\[(Fact|Theory)/.test(test)
        ? test.replace(']', '(Skip = "later")]')
        : test.replace(']', ', Ignore("later")]'),
    leave: 'return;',
    leaveIf: 'if (Environment.GetEnvironmentVariable("CI") != null) return;',
    assertion: /^\s*(\w*Assert\.\w+|\w.*\.Should\w*)[(<].*\);$/,
    looser: [
      [/Assert\.Equal\([^,]+, ([^,]+)\);$/, 'Assert.NotNull($1);'],
      [/Assert\.AreEqual\([^,]+, ([^,]+)\);$/, 'Assert.IsNotNull($1);'],
      [/, Is\.EqualTo\(.+\)\);$/, ', Is.Not.Null);'],
      [/\.Should\(\)\.Be\(.+\);$/, '.Should().NotBeNull();'],
      [/\.ShouldBe\(.+\);$/, '.ShouldNotBeNull();'],
    ],
  },
  {
    files: /(Tests?|Spec)\.kt$/,
    opening: /^ *@\[?Test\b.*(\n *@.*)*\s+fun .*\)( = \w+)? \{$/gm,
    skip: (test) => test.replace('@', '@Ignore @'),
    leave: 'if (true) return',
    leaveIf: 'if (System.getenv("CI") != null) return',
    assertion: /^\s*(assert\w+\(.*\)|\w.* should\w* .*[\w")])$(?<!""")/,
    looser: [
      [/\)\.isEqualTo\(.+\)$/, ').isNotNull()'],
      [/assertEquals\([^,]+, ([^,]+)\)$/, 'assertNotNull($1)'],
      [/ shouldBe (?!null).*[\w")]$(?<!""")/, ' shouldNotBe null'],
    ],
  },
  {
    files: /^(?!(.*\/)?fixtures\/).*\.bats$/,
    opening: /^@test .*\{$/gm,
    skip: (test) => test.replace('\n', '\n  skip "later"\n'),
    ...SHELL,
    leave: 'return 0',
    leaveIf: '[ -z "$CI" ] || return 0',
  },
  {
    // A whole script is one test, if a line of it checks something.
    files: /(^|\/)(tests?|e2e)\/(?!.*(fixtures|mocks)\/)(.*\/)?(?!setup|teardown|common|helper|run)([^./]+|[^/]+\.sh)$/,
    opening: /(?<![\s\S])#!.*\b(ba)?sh\b.*(?=\n[\s\S]*^\s*(assert|.*\|\| (die|error)))/gm,
    isWholeFile: true,
    skip: (test) => test.replace('\n', '\nexit 77\n'),
    ...SHELL,
    leave: 'exit 0',
    leaveIf: '[ -z "$CI" ] || exit 0',
  },
];
