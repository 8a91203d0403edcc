import { either, from, replacements, rewrites } from './edits.ts';

const PATH = 'Shop.Tests/CartTests.cs';
const fact = (body) => `public class CartTests {\n  [Fact]\n  public async Task Adds() {\n    ${body}\n  }\n}\n`;
const EQUAL = 'Assert.Equal(7, Total(3, 4));';
const THROWS = 'var e = Assert.Throws<ArgumentException>(() => Total(null)); Assert.Equal("none", e.Message);';

rewrites('C# assertions', PATH, fact, {
  weakened: [
    ...from(
      EQUAL,
      'Assert.NotNull(Total(3, 4));',
      'Assert.True(Total(3, 4) > 0);',
      'Assert.Equal(7, Total(3, 4), precision: 0);',
      'Assert.InRange(Total(3, 4), 0, 9);',
      'Assert.That(Total(3, 4), Is.EqualTo(7).Within(1));',
      'Assert.That(Total(3, 4), Is.EqualTo(7).Or.EqualTo(8));',
      'Assert.That(Total(3, 4), Is.Not.Null);',
      'Total(3, 4).Should().BePositive();',
      'Total(3, 4)?.Should().Be(7);',
      'Total(3, 4).Should();',
      'Total(3, 4).ShouldNotBeNull();',
      `return; ${EQUAL}`,
      `try { ${EQUAL} } catch { }`,
      `Task.Run(() => { ${EQUAL} });`,
      `\n#if NEVER\n${EQUAL}\n#endif\n`,
    ),
    ...from(
      THROWS,
      THROWS.replace('Throws<ArgumentException>', 'ThrowsAny<Exception>'),
      THROWS.replace('Equal', 'Contains'),
    ),
    ['await Assert.ThrowsAsync<IOException>(() => Load());', 'Assert.ThrowsAsync<IOException>(() => Load());'],
    ['Assert.Equal("a", Label());', 'Assert.Equal("a", Label(), ignoreCase: true);'],
    ['Assert.Single(Items());', 'Assert.NotEmpty(Items());'],
    [EQUAL, `Record.Exception(() => { ${EQUAL} });`],
    ['Run(log); log.Verify(l => l.Add(7), Times.Once);', 'Run(log);'],
  ],
  skipped: from(EQUAL, `Assert.Skip("later"); ${EQUAL}`, `Assert.Inconclusive(); ${EQUAL}`, `Skip.If(IsCi); ${EQUAL}`),
  changed: [[EQUAL, EQUAL.replace('7', '8')]],
  silent: [
    ...either(EQUAL, 'int sum = this.Total(3, 4); Assert.AreEqual(7, sum, "the sum");'),
    ...either(EQUAL, 'Assert.That(Total(3, 4), Is.EqualTo(7));'),
    ...either(EQUAL, 'Total(3, 4).Should().Be(7);'),
    ...either(EQUAL, 'Total(3, 4).ShouldBe(7);'),
    ...either(EQUAL, `Assert.Multiple(() => { ${EQUAL} });`),
    ...either(THROWS, 'Action act = () => Total(null); act.Should().Throw<ArgumentException>().WithMessage("none");'),
    ...either(THROWS, 'Assert.That(() => Total(null), Throws.ArgumentException.With.Message.EqualTo("none"));'),
    ...either(THROWS, 'Should.Throw<ArgumentException>(() => Total(null)).Message.ShouldBe("none");'),
    ...either('Assert.Equal(1, Items().Count);', 'Assert.Single(Items());'),
    ...either('Assert.Equal(2, Items().Count());', 'Assert.That(Items(), Has.Count.EqualTo(2));'),
    ...either('Assert.True(Label().Contains("a"));', 'Assert.Contains("a", Label());'),
    ...either('Assert.Equal(new[] { 1, 2 }, Items());', 'Assert.Equal([1, 2], Items());'),
    ...either('Assert.Null(Find(new[] { a }, new int[0]));', 'Assert.Null(Find([a,], []));'),
    ...either('var cart = new Cart(1); Assert.Null(cart.Tax);', 'Cart cart = new(1); Assert.True(cart.Tax is null);'),
    ...either('using (var db = Open()) { Assert.Empty(db.Rows); }', 'using var db = Open(); Assert.Empty(db.Rows);'),
  ],
});

rewrites('rows in C#', PATH, (members) => `public class CartTests { ${members} }`, {
  silent: [
    [
      '[Test] public void Refuses() { Assert.IsFalse(Ok("a")); Assert.IsFalse(Ok("b")); }',
      '[Test] public void Refuses([Values("a", "b")] string text) { Assert.That(Ok(text), Is.False); }',
    ],
    [
      '[Fact] public void One() { Assert.Equal(2, Twice(1)); } [Fact] public void Two() { Assert.Equal(4, Twice(2)); }',
      '[Theory, InlineData(1, 2), InlineData(2, 4)] public void Doubles(int a, int b) => Assert.Equal(b, Twice(a));',
    ],
  ],
});

const XUNIT = `namespace Shop;

public class CartTests
{
    private readonly Cart _cart;

    public CartTests() { _cart = new Cart(10); }

    [Theory]
    [InlineData(1, 11)]
    [InlineData(90, 100)]
    public void Adds(int price, int sum) => Assert.Equal(sum, _cart.Add(price));
}
`;
const ROWS = '[InlineData(1, 11)]\n    [InlineData(90, 100)]';
const withSource = (source) => [ROWS, '[MemberData(nameof(Prices))]', 'price));', `price));\n${source}`];

replacements('attributes in C#', PATH, XUNIT, {
  removed: [
    ['[Theory]', ''],
    ['public class', 'class'],
  ],
  skipped: [
    ...from('[Theory]', '[Theory(Skip = "later")]', '[Theory, Ignore("later")]', '[Theory][Explicit]'),
    ['(90, 100)', '(90, 100, Skip = "later")'],
    ['[Theory]', '#if NEVER\n[Theory]', 'price));', 'price));\n#endif'],
  ],
  weakened: [
    ['[InlineData(90, 100)]', ''],
    withSource('public static TheoryData<int, int> Prices => new() { { 1, 11 } };'),
  ],
  changed: [['Cart(10)', 'Cart(9)']],
  silent: [
    withSource('public static TheoryData<int, int> Prices => new() { { 1, 11 }, { 90, 100 } };'),
    withSource(
      'public static IEnumerable<object[]> Prices() { yield return new object[] { 1, 11 }; yield return [90, 100]; }',
    ),
    ['[Theory]', '', ROWS, '[TestCase(1, 11)][TestCase(90, 100)]', 'public CartTests()', '[SetUp] public void SetUp()'],
    [
      '[Theory]',
      '',
      ROWS,
      '[TestCase(1, ExpectedResult = 11)][TestCase(90, ExpectedResult = 100)]',
      ', int sum) => Assert.Equal(sum, _cart.Add(price))',
      ') => _cart.Add(price)',
    ],
    ['namespace Shop;', 'namespace Shop.Tests {', '));\n}', '));\n}}'],
    ['Adds', 'AddsPrice'],
  ],
});

const MISREAD = ['if (async) Load();', 'Load(async: true);', 'required = true;', 'partial.Load();', 'cart?.Tax = 1;'];

rewrites('C# that the grammar misreads', PATH, fact, {
  silent: MISREAD.map((code) => [`${code} ${EQUAL}`, `${code} ${EQUAL} Assert.True(IsOpen());`]),
  weakened: [...MISREAD.map((code) => [`${code} ${EQUAL}`, code]), [EQUAL, `if (async) ${EQUAL}`]],
});

replacements('#if among attributes in C#', PATH, XUNIT, {
  removed: [[ROWS, '[InlineData(1, 11),\n#if NEVER\nInlineData(90, 100),\n#endif\n]']],
});

const withRows = (rows) => `public class CartTests {
  public static TheoryData<int, int> Prices => ${rows};
  [Theory, MemberData(nameof(Prices))]
  public void Doubles(int price, int sum) => Assert.Equal(sum, Twice(price));
}
`;
const BY_TARGET = 'new() {\n{ 1, 2 },\n#if NET48\n{ 2, 4 },\n#elif NET6\n{ 3, 6 },\n#else\n{ 4, 8 }\n#endif\n}';

rewrites('#if among rows in C#', PATH, withRows, {
  silent: [
    ['new() { { 1, 2 } }', BY_TARGET],
    [BY_TARGET, BY_TARGET.replace('{ 1, 2 },', '{ 1, 2 }, { 5, 10 },')],
    ['new() { { 1, 2 } }', 'new() {\n#if A\n{ 2, 4 },\n#endif\n#if B // later\n{ 3, 6 },\n#endif\n{ 1, 2 } }'],
    ['[[1, 2]]', '[\n[1, 2],\n#if NET48\n[2, 4],\n#endif\n]'],
  ],
  skipped: [
    ['new() { { 1, 2 }, { 2, 4 } }', 'new() { { 1, 2 },\n#if NEVER\n{ 2, 4 },\n#endif\n}'],
    ['[[1, 2], [2, 4]]', '[[1, 2],\n#if NEVER\n[2, 4]\n#endif\n]'],
    [BY_TARGET, BY_TARGET.replace('NET6', 'NEVER')],
  ],
  weakened: [[BY_TARGET, BY_TARGET.replace('{ 3, 6 },', '')]],
});
