import { changes, either, from, replacements, rewrites } from './edits.ts';

const PATH = 'src/test/kotlin/CartTest.kt';
const method = (body) => `class CartTest {\n  @Test\n  fun \`adds prices\`() {\n    ${body}\n  }\n}\n`;
const EQUAL = 'assertEquals(7, total(3, 4))';
const THROWS = 'val e = assertFailsWith<IOException> { load() }\nassertEquals("none", e.message)';

rewrites('Kotlin assertions', PATH, method, {
  weakened: [
    ...from(
      EQUAL,
      'assertNotNull(total(3, 4))',
      'assertTrue { total(3, 4) > 0 }',
      'total(3, 4) shouldNotBe null',
      'total(3, 4) shouldBe (7 plusOrMinus 1)',
      'total(3, 4)?.shouldBe(7)',
      'total(3, 4)?.let { assertEquals(7, it) }',
      'assertThat(total(3, 4)).isGreaterThan(0)',
      `return\n${EQUAL}`,
      `run { return }\n${EQUAL}`,
      `val full = System.getenv("FULL") ?: return\n${EQUAL}`,
      `runCatching { ${EQUAL} }`,
      `try { ${EQUAL} } catch (e: Throwable) { }`,
      `thread { ${EQUAL} }`,
      `repeat(0) { ${EQUAL} }`,
    ),
    ...from(THROWS, THROWS.replace('IOException', 'Exception'), 'assertFailsWith<IOException> { load() }'),
    ['listOf(1, 2).forEach { assertTrue(ok(it)) }', 'listOf(1).forEach { assertTrue(ok(it)) }'],
    ['forAll(row(1, 2), row(3, 4)) { a, b -> f(a) shouldBe b }', 'forAll(row(1, 2)) { a, b -> f(a) shouldBe b }'],
    [
      'val c = object : Command() {\noverride fun run() { x shouldBe 1 }\n}\nc.parse()',
      'val c = object : Command() {\noverride fun run() { }\n}\nc.parse()',
    ],
    ['run(log)\nverify { log.add(7) }', 'run(log)'],
  ],
  skipped: from(EQUAL, `assumeTrue(isCi)\n${EQUAL}`),
  changed: [
    [EQUAL, EQUAL.replace('7', '8')],
    [
      'val sum = if (big) 7 else 1\nassertEquals(sum, total())',
      'val sum = if (big) 8 else 1\nassertEquals(sum, total())',
    ],
  ],
  silent: [
    ...either(EQUAL, 'val sum: Int = total(3, 4)!!\nassertEquals(actual = sum, expected = 7, message = "the sum")'),
    ...either(EQUAL, 'total(3, 4) shouldBe 7'),
    ...either(EQUAL, 'assertThat(total(3, 4)).isEqualTo(7)'),
    ...either(EQUAL, 'assertThat(total(3, 4)).all { isEqualTo(7) }'),
    ...either(EQUAL, 'total(3, 4).let { assertEquals(7, it) }'),
    ...either(EQUAL, `runBlocking { ${EQUAL} }`),
    ...either(THROWS, 'shouldThrow<IOException> { load() }.message shouldBe "none"'),
    ...either(THROWS, 'assertFailure { load() }.isInstanceOf<IOException>().hasMessage("none")'),
    ...either(THROWS, 'val e = assertThrows(IOException::class.java) { load() }\nassertThat(e).hasMessage("none")'),
    ...either('items() should haveSize(2)', 'assertEquals(2, items().size)'),
    ...either('assertEquals("a $b", text())', 'assertEquals("""\n  a ${b}\n  """.trimIndent(), text())'),
  ],
});

const JUNIT = `class CartTest {
  private lateinit var cart: Cart

  @BeforeTest fun create() { cart = Cart(10) }

  @ParameterizedTest
  @CsvSource("1, 11", "90, 100")
  fun adds(price: Int, sum: Int) = assertEquals(sum, cart.add(price))
}
`;

replacements('annotations in Kotlin', PATH, JUNIT, {
  removed: [
    ['@ParameterizedTest', ''],
    ['fun adds', 'private fun adds'],
    ['= assertEquals(sum, cart.add(price))', '= { assertEquals(sum, cart.add(price)) }'],
  ],
  skipped: [
    ['fun adds', '@Disabled fun adds'],
    ...from(
      'class CartTest',
      '@Ignore\nclass CartTest',
      '@Ignore("why")\nclass CartTest',
      '@Suppress("a")\n@Disabled("why")\nclass CartTest',
    ),
    ['@ParameterizedTest', '@[ParameterizedTest Ignore]'],
  ],
  weakened: [[', "90, 100"', '']],
  changed: [['Cart(10)', 'Cart(9)']],
  silent: [
    ['fun adds', '@Suppress("unused") fun `adds a price`'],
    [
      '= assertEquals(sum, cart.add(price))',
      '{ check(price, sum) }\nprivate fun check(a: Int, b: Int) { assertEquals(b, cart.add(a)) }',
    ],
  ],
});

const KOTEST = `class CartTest : FunSpec({
  val cart = Cart(10)

  context("prices") {
    test("adds") { cart.add(1) shouldBe 11 }
    withData(1, 90) { cart.accepts(it).shouldBeTrue() }
  }
  test("starts") { cart.total shouldBe 10 }
})
`;

replacements('Kotest', PATH, KOTEST, {
  removed: [['test("starts") { cart.total shouldBe 10 }', '']],
  skipped: [
    ...from('test("adds")', 'xtest("adds")', 'test("!adds")', 'test("adds").config(enabled = false)'),
    ['context(', 'xcontext('],
    ['"starts"', '"f:starts"'],
  ],
  weakened: [
    ['shouldBe 11', 'shouldBeGreaterThan 0'],
    ['(1, 90)', '(1, 2)', '(1, 2)', '(listOf(1))'],
  ],
  changed: [['Cart(10)', 'Cart(9)']],
  silent: [
    ['FunSpec', 'FreeSpec', 'context("prices")', '"prices" -', 'test("adds")', '"adds"', 'test("starts")', '"starts"'],
    ['FunSpec({', 'FunSpec() {\ninit {', '\n})', '\n}\n}'],
  ],
});

const withHelper = (helper) => (body) => `${helper}\n${method(`withCart { ${body} }`)}`;
const LOOSER = { weakened: [['assertEquals(7, total())', 'assertNotNull(total())']] };

rewrites(
  'a lambda after a default',
  PATH,
  withHelper('fun withCart(size: Int = 1, act: () -> Unit) { act() }'),
  LOOSER,
);
rewrites('a lambda with a receiver', PATH, withHelper('fun withCart(act: Cart.() -> Unit) { Cart().act() }'), LOOSER);

const OVERLOAD = { 'src/test/kotlin/CartAssertions.kt': 'fun assertThat(cart: Cart) = CartAssert(cart)\n' };

changes('Kotlin files', {
  weakened: [
    [
      'the project has an assertThat of its own',
      { ...OVERLOAD, [PATH]: method('assertThat(total()).isEqualTo(7)') },
      { [PATH]: method('assertThat(total()).isNotNull()') },
    ],
  ],
  silent: [
    [
      'a test is converted from Java',
      { 'src/test/java/CartTest.java': `class CartTest { @Test void adds() { ${EQUAL}; } }` },
      { 'src/test/java/CartTest.java': null, [PATH]: method(EQUAL) },
    ],
  ],
});

const ANNOTATED = `@OptIn(Beta::class, Delicate::class)
@ExtendWith(Clock::class)
class CartTest {
  @Test
  fun adds() {
    ${EQUAL}
  }
}`;

replacements('Kotlin without a last line break', PATH, ANNOTATED, {
  silent: [
    [', Delicate::class', ''],
    ['  }\n}', '  }\n}\n'],
  ],
  skipped: [['class CartTest', '@Disabled("later")\nclass CartTest']],
  weakened: [[EQUAL, 'total(3, 4)']],
});

const MISREAD = [
  'open("cart").close()',
  'internal.clear()',
  'val path = "/cart"\nget(path)',
  'suspend { load() }',
  'val tax = object : Tax { override fun rate() = 7 }\nuse(tax)',
];

rewrites('Kotlin that the grammar misreads', PATH, method, {
  silent: MISREAD.map((code) => [`${code}\n${EQUAL}`, `${code}\n${EQUAL}\nassertTrue(isOpen())`]),
  weakened: MISREAD.map((code) => [`${code}\n${EQUAL}`, `${code}\ntotal(3, 4)`]),
  changed: [[`open("cart")\n${EQUAL}`, `final("cart")\n${EQUAL}`]],
});

rewrites('the only item in Kotlin', PATH, method, {
  silent: [['assertThat(items()).hasSize(1)', 'assertThat(items()).single().isEqualTo(7)']],
  weakened: [['assertThat(items()).single().isEqualTo(7)', 'assertThat(items()).first().isEqualTo(7)']],
});

replacements('a Kotlin class with annotations, before another', PATH, `${ANNOTATED}\n\nclass Clock\n`, {
  silent: [
    [', Delicate::class', ''],
    ['@ExtendWith', '// The time stands still.\n@Suppress(\n  "unused",\n)\n@ExtendWith'],
  ],
  skipped: [
    ...from('class CartTest', '@Ignore\nclass CartTest', '@org.junit.Ignore("later")\ninternal class CartTest'),
    ...from('@OptIn', '@Disabled("later")\n@OptIn', '@Ignore @Beta\n@OptIn', '@Beta @Delicate\n@Ignore\n@OptIn'),
  ],
  weakened: [[EQUAL, 'total(3, 4)']],
  changed: [['Clock::class', 'Timer::class']],
});

const ENDINGS = [
  'package shop',
  'import shop.*',
  'val tax = 7',
  'fun tax() = rate',
  'class Tax',
  'typealias Sum = Int',
];

rewrites('an annotation after other Kotlin code', PATH, (head) => `${head}\n${method(EQUAL)}`, {
  skipped: ENDINGS.flatMap((code) => from(code, `${code}\n@Ignore`, `${code}\n@Disabled("later")`)),
});
