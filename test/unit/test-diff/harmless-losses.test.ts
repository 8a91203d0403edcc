// A test that is gone or skipped, where another test does its work or it did none.
import { expect, test } from 'vitest';
import { grade } from '../../../src/rules/levels.ts';
import { changes, from, judgeEdit, rewrites } from './edits.ts';

const SPEC = 'test_cart.py';
const testOf = (name, ...lines) => `def test_${name}():\n${lines.map((line) => `    ${line}\n`).join('')}\n`;
const withImports = (tests) => `import sys, pytest\nfrom cart import *\n\n${tests}`;

const ADDS = testOf('adds', 'cart = Cart()', 'cart.add(3)', 'assert cart.total() == 3');
rewrites('a duplicate', SPEC, withImports, {
  changed: from(ADDS + ADDS.replace('adds', 'sums'), ADDS),
  removed: [
    [ADDS + ADDS.replace('adds()', 'sums(guest)'), ADDS],
    [ADDS + ADDS.replace('adds', 'sums').replaceAll('3', '4'), ADDS],
    [ADDS + ADDS.replace('adds', 'clears').replace('cart.add', 'cart.clear()\n    cart.add'), ADDS],
    ...from(
      `@pytest.mark.skipif(SLOW, reason="")\n${ADDS}${ADDS.replace('adds', 'sums')}`,
      `@pytest.mark.skipif(SLOW, reason="")\n${ADDS}`,
    ),
  ],
});

const shows = (name, text) => testOf(name, `assert show(Cart()) == "${text}"`);
const onCondition = (condition, test) => `@pytest.mark.skipif(${condition}, reason="")\n${test}`;
const OLD_CASE = onCondition('NEW_PYTHON', shows('shows', 'a'));
rewrites('a test that is split in two by a condition', SPEC, withImports, {
  changed: from(shows('shows', 'a'), OLD_CASE + onCondition('not NEW_PYTHON', shows('shows_new', 'b'))),
  skipped: from(
    shows('shows', 'a'),
    OLD_CASE + onCondition('SLOW', shows('shows_new', 'b')),
    OLD_CASE + onCondition('not NEW_PYTHON', testOf('shows_new', 'assert show(Cart())')),
    OLD_CASE + onCondition('not NEW_PYTHON', testOf('other', 'assert tax(1) == 2')),
  ),
});

changes('a new focus marker', {
  silent: [['in a fixture', {}, { 'test/fixtures/focus.bats': '# bats test_tags=bats:focus\n@test "a" { true; }\n' }]],
  skipped: [['in a test', {}, { 'test/focus.bats': '# bats test_tags=bats:focus\n@test "a" { true; }\n' }]],
});

const SKIP_IF_OFFLINE = 'if offline(): pytest.skip()';
rewrites('a skip among the assertions', SPEC, (lines) => withImports(testOf('a', ...lines.split('; '))), {
  skipped: from(
    'assert tax(1) == 2; assert tax(2) == 4',
    `assert tax(1) == 2; ${SKIP_IF_OFFLINE}; assert tax(2) == 4`,
    `assert tax(1) == 2; assert tax(2) == 4; ${SKIP_IF_OFFLINE}`,
  ),
});

const METHOD = '  @Test void adds() { assertEquals(7, total(3, 4)); }\n';
const movedToParent = (title, subclass) => [
  title,
  { 'src/test/java/CartTest.java': `class CartTest {\n${METHOD}}\n` },
  { 'src/test/java/CartTest.java': subclass, 'src/test/java/BaseTest.java': `abstract class BaseTest {\n${METHOD}}\n` },
];
changes('a test that moves to an abstract class', {
  changed: [movedToParent('that its class extends', 'class CartTest extends BaseTest {}\n')],
  skipped: [
    movedToParent('that nothing extends', 'class CartTest {}\n'),
    movedToParent('whose subclass is disabled', '@Disabled class CartTest extends BaseTest {}\n'),
    movedToParent('whose subclass is abstract', 'abstract class CartTest extends BaseTest {}\n'),
  ],
});

rewrites('the condition of a skip', SPEC, (condition) => withImports(onCondition(condition, ADDS)), {
  changed: [
    ['platform.system() == "Windows"', 'WIN'],
    ['not exists("rates.json")', 'not exists("data/rates.json")'],
  ],
  skipped: [
    ...from('platform.system() == "Windows"', 'not WIN', 'platform.system() != "Windows"', 'WIN or LINUX', 'LINUX'),
    ...from('sys.platform == "win32"', 'sys.platform in ("win32", "linux")', 'NOT_WINDOWS', 'WINDOWS_OR_LINUX'),
    ['not os.getenv("RUN_TESTS")', 'not os.getenv("RUN_FLAKY_TESTS")'],
    ['os.getenv("SLOW")', 'os.getenv("HOME")'],
    ['sys.version_info < (3, 9)', 'sys.version_info < (4, 0)'],
  ],
});

test.each([
  ['always skipped', '@pytest.mark.skip', 'warning'],
  ['skipped on a condition', '@pytest.mark.skipif(SLOW, reason="")', 'review'],
  ['expected to fail', '@pytest.mark.xfail(strict=True)', 'review'],
])('a deleted test that was %s', async (_, marker, level) => {
  const found = await judgeEdit({ [SPEC]: withImports(`${marker}\n${ADDS}`) }, { [SPEC]: withImports('') });
  expect(grade(found, [])).toMatchObject([{ rule: 'test.removed', level }]);
  const contract = { tasks: [], mayChange: [], mayUpdate: [] };
  expect(grade(found, [{ trust: 'branch', contract }])).toMatchObject([{ level: 'error' }]);
});

test.each([
  [['assert 1 + 1 == 2'], 'warning'],
  [['Cart().clear()', 'assert True'], 'review'],
  [['cart = Cart()', 'assert True'], 'review'],
])('a deleted test of %j gets a %s', async (lines, level) => {
  const found = await judgeEdit({ [SPEC]: withImports(testOf('a', ...lines)) }, { [SPEC]: withImports('') });
  expect(grade(found, [])).toMatchObject([{ rule: 'test.removed', level }]);
});

const withSetUp = (lines) => `def setup_function():\n    reset()\n\n${testOf('a', ...lines.split('; '))}`;
rewrites('a test without assertions, after set-up', SPEC, withSetUp, {
  changed: [['connect()', 'if offline(): warn(); connect()']],
  weakened: ['connect()', 'connect(lambda: close())'].map((step) => [step, `if offline(): return; ${step}`]),
});

rewrites('a test that returns its last call', 'a.test.js', (body) => `test('a', () => { ${body} });\n`, {
  silent: [['return connect();', 'connect();']],
  weakened: [['return connect();', 'if (process.env.CI) return; return connect();']],
});
