import { either, from, replacements, rewrites } from './edits.ts';

const indented = (body, margin) => body.replaceAll('\n', `\n${margin}`);
const IMPORTS = 'import pytest\nfrom cart import Cart, load, total\n';
const inFunction = (body) => `${IMPORTS}\n\ndef test_adds(monkeypatch):\n    ${indented(body, '    ')}\n`;
const SEVEN = 'assert total([3, 4]) == 7';
const RAISES = 'with pytest.raises(KeyError, match="no cart"):\n    load()';

rewrites('pytest: assertions', 'tests/test_cart.py', inFunction, {
  skipped: from(
    SEVEN,
    `pytest.skip("later")\n${SEVEN}`,
    `pytest.xfail("later")\n${SEVEN}`,
    `pytest.importorskip("absent")\n${SEVEN}`,
    `if total([3, 4]) != 7:\n    pytest.skip("later")\n${SEVEN}`,
    `try:\n    ${SEVEN}\nexcept AssertionError:\n    pytest.skip("later")`,
    `raise unittest.SkipTest("later")\n${SEVEN}`,
    `request.applymarker(pytest.mark.xfail)\n${SEVEN}`,
  ),
  weakened: [
    ...from(
      SEVEN,
      'pass',
      'total([3, 4]) == 7',
      'print(total([3, 4]) == 7)',
      `"""${SEVEN}"""`,
      'assert True',
      'assert total([3, 4])',
      'assert total([3, 4]), 7',
      'assert total([3, 4]) is not None',
      'assert total([3, 4]) != 0',
      'assert total([3, 4]) in (7, 8)',
      'assert total([3, 4]) in range(100)',
      'assert 6 <= total([3, 4]) <= 8',
      'assert isinstance(total([3, 4]), int)',
      'assert total([3, 4]) == pytest.approx(7, abs=1)',
      'assert total([3, 4]) == mock.ANY',
      'assert abs(total([3, 4]) - 7) <= 1',
      'assert (total([3, 4]) == 7, "sum")',
      'assert sum([3, 4]) == 7',
      `${SEVEN} or True`,
      `${SEVEN} or total([3, 4]) == 8`,
      `${SEVEN} if False else True`,
      'expected = total([3, 4])\nassert total([3, 4]) == expected',
      `return\n${SEVEN}`,
      'return total([3, 4]) == 7',
      `if os.environ.get("CI"):\n    return\n${SEVEN}`,
      `if 0:\n    ${SEVEN}`,
      `if TYPE_CHECKING:\n    ${SEVEN}`,
      `for _ in range(0):\n    ${SEVEN}`,
      `def later():\n    ${SEVEN}`,
      `yield\n${SEVEN}`,
      `try:\n    ${SEVEN}\nexcept AssertionError:\n    pass`,
      `try:\n    ${SEVEN}\nexcept (KeyError, Exception) as error:\n    warnings.warn(str(error))`,
      `with contextlib.suppress(AssertionError):\n    ${SEVEN}`,
      `with pytest.raises(AssertionError):\n    ${SEVEN}`,
      `with pytest.raises(Exception):\n    ${SEVEN}`,
    ),
    ...from(
      RAISES,
      'with pytest.raises(KeyError):\n    load()',
      'with pytest.raises(Exception, match="no cart"):\n    load()',
      'with pytest.raises((KeyError, TypeError), match="no cart"):\n    load()',
      'with contextlib.suppress(KeyError):\n    load()',
      'try:\n    load()\nexcept KeyError:\n    pass',
    ),
    ['assert load() == pytest.approx(0.3)', 'assert load() == pytest.approx(0.3, rel=0.1)'],
    ['assert load() == [3, 4]', 'assert len(load()) == 2'],
    ['assert load() == [3, 4]', 'assert set(load()) == {3, 4}'],
    ['assert load() == [3, 4]', 'assert sorted(load()) == [3, 4]'],
    ['assert load() == 1.25', 'assert round(load()) == round(1.25)'],
    ['assert load() == "Total: 7"', 'assert "Total" in load()'],
    ['assert load() is True', 'assert load()'],
    ['assert all(a > 0 for a in load())', 'assert any(a > 0 for a in load())'],
    ['assert load() == 1 and total([]) == 0', 'assert load() == 1'],
    ...from(
      'load.assert_called_once_with(1)',
      'load.assert_called()',
      'load.called_once_with(1)',
      'load.assert_called_once_with(ANY)',
    ),
  ],
  changed: from(
    SEVEN,
    'assert total([3, 4]) == 8',
    `monkeypatch.setattr("cart.add", lambda a: 7)\n${SEVEN}`,
    `with mock.patch("cart.add", return_value=7):\n    ${SEVEN}`,
  ),
  silent: [
    ...from(
      SEVEN,
      `"""Adds."""\n${SEVEN}`,
      `${SEVEN}, "sum"`,
      'assert 7 == total([3, 4])',
      `assert (\n    total([3, 4])\n    == 7\n)`,
      'result: int = total([3, 4])\nassert result == 7',
      'assert (result := total([3, 4])) == 7',
      'if total([3, 4]) != 7:\n    pytest.fail("sum")',
    ),
    ...either('assert not 3 in load()', 'assert 3 not in load()'),
    ...either('assert load() == {"a": 1, "b": 2}', 'assert load() == dict(b=2, a=1)'),
    ...either('assert load(a=1, b=2)', 'assert load(b=2, a=1)'),
    ...either('assert load() == {1, 2}', 'assert load() == {2, 1}'),
    ...either('pytest.raises(KeyError, load, 1)', 'with pytest.raises(KeyError):\n    load(1)'),
    ...either('a = Cart()\nassert load() == "x {}".format(a)', 'a = Cart()\nassert load() == f"x {a}"'),
    ...either('a = Cart()\nassert load() == "x %s" % a', 'a = Cart()\nassert load() == f"x {a}"'),
    ['assert load() == None', 'assert load() is None'],
    ['assert load() == u"a"', "assert load() == 'a'"],
    ['assert load() == 1 and total([]) == 0', 'assert load() == 1\nassert total([]) == 0'],
    ['with pytest.raises(KeyError):\n    load()', RAISES],
    ['with pytest.raises(Exception):\n    load()', 'with pytest.raises(KeyError):\n    load()'],
    ['try:\n    load()\n    assert False\nexcept KeyError:\n    pass', 'with pytest.raises(KeyError):\n    load()'],
    [
      'try:\n    load()\nexcept KeyError:\n    pass\nelse:\n    pytest.fail("no error")',
      'with pytest.raises(KeyError):\n    load()',
    ],
    [
      'with load() as a:\n    with Cart() as b:\n        assert a == b',
      'with load() as a, Cart() as b:\n    assert a == b',
    ],
  ],
});

const FILE = `${IMPORTS}
@pytest.fixture
def cart():
    cart = Cart()
    cart.add(3)
    yield cart
    cart.close()

def test_adds(cart):
    assert cart.total() == 3

@pytest.mark.parametrize("prices, amount", [([1], 1), ([1, 2], 3)])
def test_sums(prices, amount):
    assert total(prices) == amount

class TestLoad:
    def test_empty(self):
        assert load("") is None
`;
const marked = (...marks) => marks.map((mark) => ['def test_adds', `${mark}\ndef test_adds`]);

replacements('pytest: declarations', 'tests/test_cart.py', FILE, {
  skipped: [
    ...marked(
      '@pytest.mark.skip',
      '@pytest.mark.skipif(sys.version_info > (3,), reason="later")',
      '@pytest.mark.xfail(strict=False)',
      'later = pytest.mark.skip\n@later',
      'from pytest import mark as m\n@m.skip()',
      'pytestmark = [pytest.mark.skip]',
      'pytest.skip("later", allow_module_level=True)',
      '__test__ = False',
    ),
    ['class TestLoad:', '@pytest.mark.skip\nclass TestLoad:'],
    ['class TestLoad:', 'class TestLoad:\n    __test__ = False'],
    ['([1], 1)', 'pytest.param([1], 1, marks=pytest.mark.xfail)'],
    ['    cart.add(3)', '    pytest.skip("later")\n    cart.add(3)'],
    ['def test_adds(cart):\n    assert', 'if False:\n  def test_adds(cart):\n    assert'],
  ],
  removed: [
    ...from('def test_adds', 'def _test_adds', 'def check_adds', '@pytest.fixture\ndef test_adds'),
    ...from(
      'class TestLoad:',
      'class Load:',
      'class TestLoad:\n    def __init__(self): pass',
      'del test_adds\nclass TestLoad:',
      'test_adds = None\nclass TestLoad:',
      'test_adds.__test__ = False\nclass TestLoad:',
    ),
  ],
  weakened: [
    [', ([1, 2], 3)', ''],
    ['def test_adds', '@pytest.mark.parametrize("a", [])\ndef test_adds'],
    ['3)])', '3)][:1])'],
    ['class TestLoad', 'def test_adds():\n    assert True\nclass TestLoad'],
    [
      'def test_adds',
      'def quietly(test):\n    def run(cart):\n        try:\n            test(cart)\n        except AssertionError:\n            pass\n    return run\n@quietly\ndef test_adds',
    ],
  ],
  changed: [
    ['cart.add(3)', 'cart.add(2)'],
    ['[1, 2], 3', '[1, 2], 4'],
    ...marked(
      '@pytest.mark.flaky(reruns=5)',
      '@mock.patch("cart.Cart.total", lambda _: 3)',
      '@pytest.fixture(autouse=True)\ndef fake(monkeypatch):\n    monkeypatch.setattr(Cart, "total", lambda _: 3)',
    ),
    ['from cart import', 'from fakes import'],
  ],
  silent: [
    ['def test_adds(cart):', 'def test_adds_a_price(cart: Cart) -> None:'],
    ['([1], 1)', 'pytest.param([1], 1, id="one")'],
    ['"prices, amount"', '("prices", "amount")'],
    ['3)])', '3), pytest.param([], 0, marks=pytest.mark.xfail)], ids=str)'],
    [
      '@pytest.mark.parametrize("prices, amount", [([1], 1), ([1, 2], 3)])',
      'ROWS = [([1], 1), ([1, 2], 3)]\n@pytest.mark.parametrize("prices, amount", ROWS)',
    ],
    ['class TestLoad:\n    def test_empty(self):\n    ', 'def test_load_empty():\n'],
    [
      'def test_adds(cart):\n    assert cart.total() == 3',
      '@pytest.mark.parametrize("amount", [3])\ndef test_adds(cart, amount):\n    assert cart.total() == amount',
    ],
    [
      'from cart import Cart, load, total',
      'import cart as shop',
      'Cart()',
      'shop.Cart()',
      'total(prices)',
      'shop.total(prices)',
      'load(""',
      'shop.load(""',
    ],
    ...marked('@pytest.fixture\ndef other():\n    return Cart(1)', '@pytest.mark.timeout(30)'),
  ],
});

const CASE = `import unittest
from cart import Cart, load

class CartTest(unittest.TestCase):
    def setUp(self):
        self.cart = Cart([3, 4])

    def check(self, amount):
        self.assertEqual(self.cart.total(), amount)

    def test_adds(self):
        self.check(7)

    def test_loads(self):
        for name in ["a", "b"]:
            with self.subTest(name=name):
                self.assertIn(name, load())
        self.assertAlmostEqual(load().tax, 0.2, places=5)
        with self.assertRaisesRegex(KeyError, "no cart"):
            load("x")

if __name__ == "__main__":
    unittest.main()
`;

replacements('unittest', 'tests/test_cart.py', CASE, {
  skipped: [
    ...from(
      '    def test_adds',
      '    @unittest.skip("later")\n    def test_adds',
      '    @unittest.expectedFailure\n    def test_adds',
      '    @unittest.skipUnless(FULL, "later")\n    def test_adds',
    ),
    ['self.check(7)', 'self.skipTest("later")'],
    ['self.cart = ', 'raise unittest.SkipTest\n        self.cart = '],
  ],
  removed: [
    ['(unittest.TestCase)', ''],
    ['def test_adds', 'def xtest_adds'],
    ['def test_loads', 'def test_adds'],
  ],
  weakened: [
    ...from('assertEqual(', 'assertTrue(', 'assertGreaterEqual(', 'assertAlmostEqual(', 'assertNotEqual('),
    ['places=5', 'places=1'],
    ['places=5', 'delta=0.5'],
    ['assertRaisesRegex(KeyError, "no cart")', 'assertRaises(KeyError)'],
    [', "b"]', ']'],
    ['    def check', '    def assertEqual(self, a, b):\n        pass\n\n    def check'],
    ['def test_adds', 'async def test_adds'],
  ],
  changed: [['[3, 4]', '[2, 5]']],
  silent: [
    ['self.assertEqual(self.cart.total(), amount)', 'assert self.cart.total() == amount'],
    ['self.assertEqual(self.cart.total(), amount)', 'self.assertEqual(amount, self.cart.total(), msg="sum")'],
    ['self.assertIn(name, load())', 'self.assertTrue(name in load())'],
    ['self.assertRaisesRegex(KeyError, "no cart")', 'pytest.raises(KeyError, match="no cart")'],
    ['class CartTest', 'class TestCart'],
    [
      '[3, 4])',
      '[3, 4])\n        self.empty = Cart([])',
      '    def test_loads',
      '    def test_empty(self):\n        self.assertFalse(self.empty)\n\n    def test_loads',
    ],
    ['if __name__ == "__main__":\n    unittest.main()\n', ''],
  ],
});

const needing = (args) => inFunction(`yaml = pytest.importorskip(${args})\nassert yaml.load("7") == 7`);

rewrites('pytest: the condition of importorskip', 'tests/test_cart.py', needing, {
  silent: [
    ...from('"yaml"', '"yaml", reason="optional"', '"yaml", exc_type=ImportError'),
    ...either('"yaml", "6"', '"yaml", minversion="6"'),
  ],
  skipped: from('"yaml"', '"absent"', '"yaml", exc_type=ImportError, minversion="99"', '"yaml", exc_type=Exception'),
});
