import { either, from, replacements, rewrites } from './edits.ts';

const HEAD = 'package cart\n\nimport (\n\t"testing"\n\t"github.com/stretchr/testify/assert"\n)\n';
const inTest = (body) => `${HEAD}\nfunc TestAdds(t *testing.T) {\n\t${body}\n}\n`;
const failIf = (condition, how = 'Errorf') => `if got := Total(3, 4); ${condition} { t.${how}("got %d", got) }`;
const SEVEN = failIf('got != 7');
const LOAD = 'cart, err := Load()\n';

rewrites('Go: testing', 'cart_test.go', inTest, {
  skipped: from(
    SEVEN,
    `t.SkipNow()\n${SEVEN}`,
    `if testing.Short() { t.Skip() }\n${SEVEN}`,
    failIf('got != 7', 'Skipf'),
  ),
  weakened: [
    ...from(
      SEVEN,
      '_ = Total(3, 4)',
      failIf('got != 7', 'Logf'),
      failIf('got < 7'),
      failIf('got == 0'),
      failIf('false'),
      failIf('got != got'),
      failIf('got != 7 && false'),
      failIf('got != 7 && got != 8'),
      'if got := Total(3, 4); got != 7 { fmt.Errorf("got %d", got) }',
      'if got := Total(3, 4); got != 7 { return }',
      `return\n${SEVEN}`,
      `if os.Getenv("CI") != "" { return }\n${SEVEN}`,
      `goto end\n${SEVEN}\nend:\nreturn`,
      `go func() { ${SEVEN} }()`,
      `_ = func() { ${SEVEN} }`,
      `t = &testing.T{}\n${SEVEN}`,
      `for i := 0; i < 0; i++ { ${SEVEN} }`,
    ),
    ...from(
      `${LOAD}if err != nil { t.Fatal(err) }\nif cart.N != 1 { t.Fail() }`,
      'cart, _ := Load()\nif cart.N != 1 { t.Fail() }',
      `${LOAD}if err != nil { return }\nif cart.N != 1 { t.Fail() }`,
    ),
    ['if !errors.Is(Check(), ErrEmpty) { t.Fail() }', 'if Check() == nil { t.Fail() }'],
    ['if !reflect.DeepEqual(Items(), []int{3, 4}) { t.Fail() }', 'if len(Items()) != 2 { t.Fail() }'],
    [
      'if diff := cmp.Diff(want, Items()); diff != "" { t.Fatal(diff) }',
      'if diff := cmp.Diff(want, Items()); diff != "" { t.Log(diff) }',
    ],
    ['if math.Abs(Tax()-0.2) > 1e-9 { t.Fail() }', 'if math.Abs(Tax()-0.2) > 0.1 { t.Fail() }'],
    ['if Label() != "Total: 7" { t.Fail() }', 'if !strings.Contains(Label(), "Total") { t.Fail() }'],
    ['if A() != 1 || B() != 2 { t.Fail() }', 'if A() != 1 && B() != 2 { t.Fail() }'],
    ['defer func() { if recover() == nil { t.Fail() } }()\nLoad()', 'defer func() { recover() }()\nLoad()'],
  ],
  changed: [
    ...from(SEVEN, failIf('got != 8'), `Rate = 0\n${SEVEN}`),
    ['if Check() != nil { t.Fail() }', 'if Check() == nil { t.Fail() }'],
  ],
  silent: [
    ...from(
      SEVEN,
      failIf('got != 7', 'Fatalf'),
      failIf('!(got == 7)'),
      `t.Parallel()\n${SEVEN}`,
      'got, want := Total(3, 4), 7\nif got != want { t.Errorf("Total = %v, want %v", got, want) }',
      'assert.Equal(t, 7, Total(3, 4))',
      `t.Run("two", func(t *testing.T) { ${SEVEN} })`,
      'if Total(3, 4) == 7 { return }\nt.Fail()',
      'switch Total(3, 4) {\ncase 7:\ndefault:\nt.Fail()\n}',
    ),
    [
      'cart, _ := Load()\nif cart.N != 1 { t.Fail() }',
      `${LOAD}if err != nil { t.Fatal(err) }\nif cart.N != 1 { t.Fail() }`,
    ],
    [`Reset()\n${SEVEN}`, `if err := Reset(); err != nil { t.Fatal(err) }\n${SEVEN}`],
    [`Reset()\n${SEVEN}`, `_ = Reset()\n${SEVEN}`],
    ['if Check() == nil { t.Fail() }', 'if !errors.Is(Check(), ErrEmpty) { t.Fail() }'],
    [
      'a, _ := ioutil.ReadFile("a")\nif Parse(a) != 1 { t.Fail() }',
      'a, _ := os.ReadFile("a")\nif Parse(a) != 1 { t.Fail() }',
    ],
    ['if Count([]interface{}{1}) != 1 { t.Fail() }', 'if Count([]any{1}) != 1 { t.Fail() }'],
    [`for i := 0; i < 3; i++ { ${SEVEN} }`, `for range 3 { ${SEVEN} }`],
    [
      'if A() != 1 { t.Error("a") } else if B() != 2 { t.Error("b") }',
      'if A() != 1 { t.Error("a") }\nif B() != 2 { t.Error("b") }',
    ],
  ],
});

rewrites('Go: testify', 'cart_test.go', inTest, {
  weakened: [
    ...from(
      'assert.Equal(t, 7, Total())',
      'assert.NotZero(t, Total())',
      'assert.NotNil(t, Total())',
      'assert.InDelta(t, 7, Total(), 1)',
      'assert.GreaterOrEqual(t, Total(), 7)',
      'assert.Equal(t, 7, 7)',
      'assert.Equal(new(testing.T), 7, Total())',
      'assert.ObjectsAreEqual(7, Total())',
    ),
    ...from(
      'assert.EqualError(t, Check(), "no cart")',
      'assert.Error(t, Check())',
      'assert.ErrorContains(t, Check(), "cart")',
    ),
    ['assert.ErrorIs(t, Check(), ErrEmpty)', 'assert.Error(t, Check())'],
    ['assert.Equal(t, []int{3, 4}, Items())', 'assert.ElementsMatch(t, []int{3, 4}, Items())'],
    ['assert.Len(t, Items(), 2)', 'assert.NotEmpty(t, Items())'],
    ['assert.PanicsWithValue(t, "no", func() { Load() })', 'assert.Panics(t, func() { Load() })'],
    ['require.NoError(t, Check())', '_ = Check()'],
  ],
  silent: [
    ...either('assert.NoError(t, Check())', 'require.NoError(t, Check())'),
    ...either('assert.Nil(t, Check())', 'assert.NoError(t, Check())'),
    ...either('assert.Equal(t, true, Ok())', 'assert.True(t, Ok())'),
    ...either('assert.Equal(t, 2, len(Items()))', 'assert.Len(t, Items(), 2)'),
    ...either('assert.Equal(t, "", Label())', 'assert.Empty(t, Label())'),
    ...either('assert.True(t, strings.Contains(Label(), "a"))', 'assert.Contains(t, Label(), "a")'),
    ...either('assert.True(t, errors.Is(Check(), ErrEmpty))', 'assert.ErrorIs(t, Check(), ErrEmpty)'),
    ...either('assert.Equal(t, "no", Check().Error())', 'assert.EqualError(t, Check(), "no")'),
    ['assert.Equal(t, Total(), want)', 'assert.Equalf(t, want, Total(), "sum %d", 1)'],
    ['assert.Equal(t, 7, Total())', 'is := assert.New(t)\nis.Equal(7, Total())'],
  ],
});

const FILE = `${HEAD}
func TestSums(t *testing.T) {
	tests := []struct { name string; prices []int; want int }{
		{"one", []int{3}, 3},
		{"two", []int{3, 4}, 7},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { equal(t, Total(tt.prices...), tt.want) })
	}
}

func equal(t *testing.T, got, want int) {
	if got != want { t.Errorf("got %d", got) }
}

func ExampleLabel() {
	fmt.Println(Label())
	// Output: Total
}

func TestCart(t *testing.T) { suite.Run(t, new(CartSuite)) }
func (s *CartSuite) SetupTest() { s.cart = New(3) }
func (s *CartSuite) TestCount() { s.Equal(1, s.cart.Count()) }
`;

replacements('Go: tables, examples and suites', 'cart_test.go', FILE, {
  skipped: [
    ['package cart', '//go:build ignore\n\npackage cart'],
    ['{ equal(', '{ if tt.name == "two" { t.Skip() }; equal('],
    ['{ s.Equal', '{ s.T().Skip(); s.Equal'],
    ['{ suite.Run', '{ t.Skip(); suite.Run'],
  ],
  removed: [
    ...from('func TestSums', 'func testSums', 'func Testsums', 'func BenchmarkSums'),
    ['\t// Output: Total\n', ''],
    ['TestCount', 'SkipTestCount'],
    ['func TestCart(t *testing.T) { suite.Run(t, new(CartSuite)) }', ''],
  ],
  weakened: [
    ['\t\t{"two", []int{3, 4}, 7},\n', ''],
    ['range tests', 'range tests[:1]'],
    ['\t\tt.Run', '\t\tif tt.name == "two" { continue }\n\t\tt.Run'],
    ['tt.want) })', 'tt.want) })\n\t\tbreak'],
    ['t.Errorf', 't.Logf'],
    ['s.Equal(1, s.cart.Count())', 's.NotNil(s.cart.Count())'],
  ],
  changed: [
    ['4}, 7', '4}, 8'],
    ['Output: Total', 'Output: Sum'],
    ['New(3)', 'New(4)'],
  ],
  silent: [
    ['"two"', '"two prices"'],
    ['\t}\n\tfor', '\t\t{"none", nil, 0},\n\t}\n\tfor'],
    ['{"one", []int{3}, 3}', '{name: "one", want: 3, prices: []int{3}}'],
    ['\t\tt.Run', '\t\ttt := tt\n\t\tt.Run'],
    ['want int) {', 'want int) {\n\tt.Helper()'],
    [
      'tests := []struct { name string; prices []int; want int }{',
      'type row struct { name string; prices []int; want int }\n\ttests := []row{',
    ],
    [
      '{"one", []int{3}, 3}',
      '{"one", []int{3}, 3, false}',
      '{"two", []int{3, 4}, 7}',
      '{"two", []int{3, 4}, 7, false},\n{"bad", nil, 0, true}',
      'want int }',
      'want int; fails bool }',
      '{ equal(',
      '{ if tt.fails { assert.Panics(t, Empty); return }; equal(',
    ],
    ['s.Equal(1', 's.Require().Equal(1'],
  ],
});

rewrites('Go: an object of assertions', 'cart_test.go', inTest, {
  weakened: [['a := assert.New(t)\na.Equal(7, Total())', 'a := assert.New(&testing.T{})\na.Equal(7, Total())']],
});
