import { changes, either, from, replacements, rewrites } from './edits.ts';

const PATH = 'src/test/java/shop/CartTest.java';
const JUPITER = 'import org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;\n';
const VINTAGE = 'import org.junit.Test;\nimport static org.junit.Assert.*;\n';
const inTest = (body) => `${JUPITER}class CartTest {\n  @Test\n  void adds() {\n    ${body}\n  }\n}\n`;
const SEVEN = 'assertEquals(7, Cart.total(3, 4));';
const THROWS = 'assertThrows(IllegalStateException.class, () -> Cart.load());';

rewrites('JUnit 5: assertions', PATH, inTest, {
  skipped: from(
    SEVEN,
    `assumeTrue(false); ${SEVEN}`,
    `Assumptions.assumeFalse(isCi()); ${SEVEN}`,
    `Assumptions.abort(); ${SEVEN}`,
    'assumeTrue(Cart.total(3, 4) == 7);',
  ),
  weakened: [
    ...from(
      SEVEN,
      'Cart.total(3, 4);',
      'assertNotNull(Cart.total(3, 4));',
      'assertTrue(Cart.total(3, 4) > 0);',
      'assertEquals(7, Cart.total(3, 4), 1.0);',
      'assertEquals(7, 7);',
      'assertTrue(true);',
      'assertDoesNotThrow(() -> Cart.total(3, 4));',
      `if (true) return; ${SEVEN}`,
      `try { ${SEVEN} } catch (AssertionError e) { e.printStackTrace(); }`,
      `try { ${SEVEN} } catch (Throwable ignored) {}`,
      `Runnable later = () -> { ${SEVEN} };`,
      `new Thread(() -> { ${SEVEN} }).start();`,
      `assertThrows(AssertionError.class, () -> { ${SEVEN} });`,
    ),
    ...from(
      THROWS,
      'assertThrows(Exception.class, () -> Cart.load());',
      'assertThrows(RuntimeException.class, () -> Cart.load());',
      'try { Cart.load(); } catch (IllegalStateException e) {}',
    ),
    ['assertEquals(0.2, Cart.tax(), 1e-9);', 'assertEquals(0.2, Cart.tax(), 0.1);'],
    [
      'try { Cart.load(); fail(); } catch (IllegalStateException e) {}',
      'try { Cart.load(); } catch (IllegalStateException e) {}',
    ],
    ['assertAll(() -> assertTrue(a()), () -> assertTrue(b()));', 'assertAll(() -> assertTrue(a()));'],
    ...from(
      'verify(store, times(2)).save("a");',
      '',
      'verify(store, atLeast(0)).save("a");',
      'verify(store, times(2)).save(any());',
    ),
  ],
  changed: from(SEVEN, 'assertEquals(8, Cart.total(3, 4));', `when(store.sum()).thenReturn(7); ${SEVEN}`),
  silent: [
    ...from(
      SEVEN,
      'final var sum = Cart.total(3, 4); Assertions.assertEquals(7L, sum, "sum");',
      'assertEquals(7, Cart.total(3, 4), () -> "sum");',
      'assertThat(Cart.total(3, 4)).isEqualTo(7);',
      'assertThat(Cart.total(3, 4), is(equalTo(7)));',
      `assertAll(() -> { ${SEVEN} });`,
    ),
    ...either(THROWS, 'try { Cart.load(); fail("no error"); } catch (IllegalStateException expected) {}'),
    ...either(THROWS, 'assertThatThrownBy(() -> Cart.load()).isInstanceOf(IllegalStateException.class);'),
    ...either(THROWS, 'assertThatExceptionOfType(IllegalStateException.class).isThrownBy(() -> Cart.load());'),
    ...either(THROWS, 'assertThrows(IllegalStateException.class, Cart::load);'),
    ...either('assertTrue(Cart.load() instanceof Cart);', 'assertInstanceOf(Cart.class, Cart.load());'),
    [
      'List<String> a = new ArrayList<String>(); assertTrue(Cart.fill(a));',
      'var a = new ArrayList<>(); assertTrue(Cart.fill(a));',
    ],
    ['assertEquals(Arrays.asList(1, 2), Cart.items());', 'assertEquals(List.of(1, 2), Cart.items());'],
    [
      'assertEquals(7, Cart.total(3, 4)); assertTrue(Cart.ok());',
      'try { assertEquals(7, Cart.total(3, 4)); assertTrue(Cart.ok()); } catch (IOException e) { throw new RuntimeException(e); }',
    ],
  ],
});

rewrites('AssertJ and Truth', PATH, inTest, {
  weakened: [
    ...from(
      'assertThat(Cart.total()).isEqualTo(7);',
      'assertThat(Cart.total());',
      'assertThat(Cart.total() == 7);',
      'assertThat(Cart.total()).isNotNull();',
      'assertThat(Cart.total()).isPositive();',
      'assertThat(Cart.total()).isBetween(0, 9);',
      'assertThat(Cart.total()).isAtLeast(7);',
      'assertThat(Cart.total()).isIn(7, 8);',
      'assertThat(Cart.total()).isCloseTo(7, within(1));',
    ),
    ...from(
      'assertThat(Cart.items()).containsExactly(3, 4);',
      'assertThat(Cart.items()).contains(3);',
      'assertThat(Cart.items()).containsExactlyInAnyOrder(3, 4);',
      'assertThat(Cart.items()).hasSize(2);',
      'assertThat(Cart.items()).containsAnyOf(3, 4);',
      'assertThat(Cart.items()).isNotEmpty();',
    ),
    ['assertThat(Cart.items()).containsExactly(3, 4).inOrder();', 'assertThat(Cart.items()).containsExactly(3, 4);'],
    ['assertThat(Cart.tax()).isWithin(1e-9).of(0.2);', 'assertThat(Cart.tax()).isWithin(0.1).of(0.2);'],
    ...from(
      'assertThatThrownBy(() -> Cart.load()).isInstanceOf(IOException.class).hasMessage("no cart");',
      'assertThatThrownBy(() -> Cart.load()).isInstanceOf(IOException.class);',
      'assertThatThrownBy(() -> Cart.load()).isInstanceOf(Exception.class).hasMessage("no cart");',
      'assertThatThrownBy(() -> Cart.load()).isInstanceOf(IOException.class).hasMessageContaining("cart");',
    ),
    ['assertThat(e).hasMessageThat().isEqualTo("no cart");', 'assertThat(e).hasMessageThat().contains("cart");'],
    [
      'var softly = new SoftAssertions(); softly.assertThat(a()).isTrue(); softly.assertAll();',
      'var softly = new SoftAssertions(); softly.assertThat(a()).isTrue();',
    ],
  ],
  silent: [
    ...either('assertThat(Cart.items().size()).isEqualTo(2);', 'assertThat(Cart.items()).hasSize(2);'),
    ...either('assertEquals(Collections.emptyList(), Cart.items());', 'assertThat(Cart.items()).isEmpty();'),
    ...either('assertTrue(Cart.label().contains("a"));', 'assertThat(Cart.label()).contains("a");'),
    ...either('assertThat(Cart.ok()).isEqualTo(Boolean.TRUE);', 'assertThat(Cart.ok()).isTrue();'),
    ...either('assertThat(Cart.total()).isEqualTo(0);', 'assertThat(Cart.total()).isZero();'),
    ...either('assertEquals("no", e.getMessage());', 'assertThat(e).hasMessageThat().isEqualTo("no");'),
    ...either('assertEquals("no", e.getMessage());', 'assertThat(e).hasMessage("no");'),
    ...either('assertEquals(0.2, Cart.tax(), 0.01);', 'assertThat(Cart.tax()).isWithin(0.01).of(0.2);'),
    ['assertThat(a()).isTrue();', 'assertWithMessage("why").that(a()).isTrue();'],
    ['assertThat(a()).isNotNull(); assertThat(a()).hasSize(2);', 'assertThat(a()).as("why").isNotNull().hasSize(2);'],
  ],
});

const FILE = `${JUPITER}
class CartTest {
  private Cart cart;
  @BeforeEach void fill() { cart = new Cart(3, 4); }
  @Test void adds() { check(7); }
  @ParameterizedTest @CsvSource({"1, 1", "2, 4"}) void squares(int a, int b) { assertEquals(b, Cart.square(a)); }
  @ParameterizedTest @MethodSource("names") void loads(String name) { assertNotNull(Cart.load(name)); }
  @ParameterizedTest @EnumSource(Kind.class) void kinds(Kind kind) { assertTrue(cart.takes(kind)); }
  static Stream<Arguments> names() { return Stream.of(Arguments.of("a"), Arguments.of("b")); }
  private void check(int sum) { assertEquals(sum, cart.total()); }
  @Nested class Empty { @Test void isFree() { assertEquals(0, new Cart().total()); } }
}
`;

replacements('JUnit 5: declarations', PATH, FILE, {
  skipped: [
    ...from(
      '@Test void adds',
      '@Test @org.junit.jupiter.api.Disabled("later") void adds',
      '@Test @EnabledOnOs(OS.AIX) void adds',
      '@Test @DisabledIfEnvironmentVariable(named = "CI", matches = ".*") void adds',
    ),
    ...from('class CartTest', '@Disabled class CartTest', 'abstract class CartTest'),
    ['{ cart = new', '{ assumeTrue(false); cart = new'],
  ],
  removed: [
    ...from('@Test void adds', '@Test private void adds', '@Test static void adds', '/* @Test */ void adds'),
    ['@Nested ', ''],
  ],
  weakened: [
    [', "2, 4"', ''],
    [', Arguments.of("b")', ''],
    ['assertEquals(sum, cart.total())', 'assertNotNull(cart.total())'],
    ['(Kind.class)', '(value = Kind.class, names = {"A"})'],
    ['  private void check', '  static void assertEquals(int a, int b) {}\n  private void check'],
  ],
  changed: [
    ['Cart(3, 4)', 'Cart(2, 5)'],
    ['@Test void adds', '@Test @Tag("slow") void adds'],
  ],
  silent: [
    ['@Test void adds()', '@Test @DisplayName("Adds") public void addsPrices() throws Exception'],
    ['"2, 4"', '"2, 4", "3, 9"'],
    ['cart = new', 'this.cart = new'],
    [
      'private Cart cart;\n  @BeforeEach void fill() { cart = new Cart(3, 4); }',
      'private final Cart cart = new Cart(3, 4);',
    ],
  ],
});

const OLD = `${VINTAGE}
public class CartTest {
  @Test public void adds() { assertEquals("sum", 7, Cart.total(3, 4)); }
  @Test(expected = IllegalStateException.class) public void refuses() { Cart.load(); }
}
`;

replacements('JUnit 4', PATH, OLD, {
  skipped: [
    ['@Test public', '@Ignore @Test public'],
    ['@Test public', '@Test(expected = AssertionError.class) public'],
    ['{ assertEquals', '{ Assume.assumeTrue(false); assertEquals'],
  ],
  weakened: [['IllegalStateException', 'Exception']],
  silent: [
    ['"sum", ', ''],
    ['@Test public', '@Test(timeout = 500) public'],
    [
      '(expected = IllegalStateException.class) public void refuses() { Cart.load(); }',
      ' public void refuses() { assertThrows(IllegalStateException.class, () -> Cart.load()); }',
    ],
    [VINTAGE, JUPITER, '"sum", 7, Cart.total(3, 4)', '7, Cart.total(3, 4), "sum"'],
  ],
});

const renamed = (name) => [
  { [PATH]: FILE },
  { [PATH]: null, [PATH.replace('CartTest', name)]: FILE.replace('CartTest', name) },
];
changes('Java: class names', {
  silent: [['another that Surefire collects', ...renamed('CartTests')]],
  removed: [['one that it does not', ...renamed('CartChecks')]],
});

const ONLY_ITEM = 'assertThat(items()).singleElement().isEqualTo(7);';

rewrites('AssertJ: the only item', PATH, inTest, {
  silent: [
    ['assertThat(items()).hasSize(1);', ONLY_ITEM],
    [ONLY_ITEM, 'assertThat(items()).containsExactly(7);'],
  ],
  weakened: from(ONLY_ITEM, 'assertThat(items()).first().isEqualTo(7);', 'assertThat(items()).singleElement();'),
});
