import { changes, either, from, replacements, rewrites } from './edits.ts';

const method = (body) =>
  `<?php\nclass CartTest extends TestCase {\n  public function testAdds(): void {\n    ${body}\n  }\n}\n`;
const SAME = '$this->assertSame(7, total([3, 4]));';
const THROWS = "$this->expectException(TypeError::class); $this->expectExceptionMessage('no items'); total(null);";
const MOCK = "$log = $this->createMock(Log::class); $log->expects($this->once())->method('add')->with(7); run($log);";

const mocking = (expectation) => method(`$log = Mockery::mock(Log::class); $log->${expectation}; run($log);`);
rewrites('Mockery', 'tests/CartTest.php', mocking, {
  changed: from("shouldReceive('add')->once()", 'expects()->add()', "expects('add')"),
  weakened: [
    ["shouldReceive('add')->once()", 'allows()->add()'],
    ['expects()->add(7)', 'allows()->add(7)'],
  ],
});

rewrites('PHP assertions', 'tests/CartTest.php', method, {
  weakened: [
    ...from(
      SAME,
      '$this->assertEquals(7, total([3, 4]));',
      '$this->assertNotNull(total([3, 4]));',
      '$this->assertIsInt(total([3, 4]));',
      '$this->assertGreaterThan(0, total([3, 4]));',
      'expect(total([3, 4]))->not->toBeNull();',
      'total([3, 4]); $this->assertTrue(true);',
      'total([3, 4]); $this->expectNotToPerformAssertions();',
      `return; ${SAME}`,
      `exit; ${SAME}`,
      `if (getenv('FULL')) { ${SAME} }`,
      `try { ${SAME} } catch (\\Throwable $e) {}`,
      `// later\r return; ${SAME}`,
    ),
    ...from(THROWS, THROWS.replace('TypeError', '\\Throwable'), THROWS.replace(/\$this->expectExceptionM.*?;/, '')),
    ...from(MOCK, MOCK.replace('->with(7)', ''), MOCK.replace('once', 'any'), MOCK.replace('once', 'atLeastOnce')),
    ['get()->assertOk()->assertSee("7");', 'get()->assertOk();'],
    ['expect(a())->toBe(1)->and(b())->toBe(2);', 'expect(a())->toBe(1);'],
  ],
  skipped: from(SAME, `$this->markTestSkipped(); ${SAME}`, `if (!ready()) self::markTestIncomplete('x'); ${SAME}`),
  changed: [
    [SAME, SAME.replace('7', '8')],
    ['self::assertSame(<<<T\n  a\n  b\n  T, text());', 'self::assertSame(<<<T\n  ab\n  T, text());'],
  ],
  silent: [
    ...either(SAME, '$sum = \\total(array(3, 4)); static::assertSame(7, $sum, "the sum");'),
    ...either(SAME, 'expect(total([3, 4]))->toBe(7);'),
    ...either(SAME, '$this->assertTrue(total([3, 4]) === 7);'),
    ...either(SAME, '$this->assertSame(actual: total([3, 4]), expected: 7);'),
    ...either('$this->assertCount(2, items());', '$this->assertSame(2, count(items()));'),
    ...either('$this->assertSame("a $b", text());', "$this->assertSame('a ' . $b, text());"),
    ...either('self::assertSame(<<<T\n  a\n  b\n  T, text());', 'self::assertSame("a\\nb", text());'),
    ...either('expect(a())->not->toBe(1)->and(b())->toBe(2);', 'expect(a())->not()->toBe(1); expect(b())->toBe(2);'),
    ...either('$this->assertTrue(is_array(items()));', '$this->assertIsArray(items());'),
    ...either('$this->assertTrue(total() == 7);', '$this->assertEquals(7, total());'),
    ['$this->assertEquals(7, total([3, 4]));', SAME],
  ],
});

const PHPUNIT = `<?php
namespace Shop\\Tests;

final class CartTest extends TestCase
{
    protected function setUp(): void
    {
        $this->cart = new Cart(10);
    }

    /**
     * @test
     * @dataProvider prices
     */
    public function adds($price, $sum)
    {
        $this->assertSame($sum, $this->cart->add($price));
    }

    public static function prices()
    {
        return ['small' => [1, 11], 'large' => [90, 100]];
    }
}
`;
const COMMENT = /\/\*\*.*?\*\//s.exec(PHPUNIT)[0];

replacements('PHPUnit', 'tests/CartTest.php', PHPUNIT, {
  removed: [
    ['* @test', '*'],
    ['public function adds', 'private function adds'],
    [' extends TestCase', ''],
  ],
  skipped: [
    ['* @test', '* @test\n * @requires PHP 99'],
    ['final class', 'abstract class'],
    ['new Cart(10);', 'new Cart(10); $this->markTestSkipped();'],
  ],
  weakened: [[", 'large' => [90, 100]", '']],
  changed: [['Cart(10)', 'Cart(9)']],
  silent: [
    [COMMENT, "#[Test]\n#[DataProvider('prices')]"],
    [COMMENT, '#[Test, TestWith([1, 11]), TestWith([90, 100])]'],
    ['@dataProvider prices', '@testWith [1, 11]\n *  [90, 100]'],
    ["return ['small' => [1, 11], 'large' => [90, 100]];", "yield 'a' => [1, 11]; yield [2, 12]; yield [90, 100];"],
    ['final class', '#[CoversClass(Cart::class)]\nclass'],
  ],
});

const PEST = `<?php
beforeEach(fn () => $this->cart = new Cart(10));

it('adds', function ($price, $sum) {
    expect($this->cart->add($price))->toBe($sum);
})->with([[1, 11], [90, 100]]);

describe('errors', function () {
    test('null', fn () => $this->cart->add(null))->throws(TypeError::class, 'no item');
});
`;

replacements('Pest', 'tests/CartTest.php', PEST, {
  skipped: from('->with(', '->skip()->with(', '->todo()->with(', '->skipOnLinux()->with(', '->only()->with('),
  weakened: [
    [', [90, 100]', ''],
    ['toBe($sum)', 'toBeTruthy()'],
    [", 'no item'", ''],
  ],
  silent: [
    ["it('adds'", "test('adds a price'"],
    ['->with([[1, 11], [90, 100]]);', "->with('prices');\ndataset('prices', ['a' => [1, 11], 'b' => [90, 100]]);"],
  ],
});

changes('PHP files', {
  removed: [
    [
      'a file gets a name that PHPUnit does not look for',
      { 'tests/CartTest.php': PHPUNIT },
      { 'tests/CartTest.php': null, 'tests/Cart.php': PHPUNIT },
    ],
  ],
  silent: [
    [
      'a check moves to the base class',
      { 'tests/CartTest.php': method(SAME) },
      {
        'tests/CartTest.php': method('$this->checkTotal(7);'),
        'tests/TestCase.php': `<?php class TestCase extends Base { function checkTotal($sum) { ${SAME.replace('7', () => '$sum')} } }`,
      },
    ],
  ],
});
