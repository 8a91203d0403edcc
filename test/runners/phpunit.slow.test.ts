import { describe, expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { inCheckout, listed } from './checkout.ts';
import { judged } from './judge.ts';
import { CLEAN, expectSameOutput, runChosen } from './watched.ts';

const TIMES = /^Time: .*/gm;

const testClass = (name, body) =>
  `<?php\nnamespace Shop;\nclass ${name} extends \\PHPUnit\\Framework\\TestCase {\n${body}\n}\n`;
const settings = (more = '') =>
  `<phpunit bootstrap="src/Cart.php" cacheResult="false"><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites>${more}</phpunit>\n`;

const PROJECT = {
  '.agent-gate/config.yaml': 'version: 1\ntest: phpunit\n',
  'phpunit.xml.dist': settings(),
  'src/Cart.php': `<?php
namespace Shop;
class Cart {
  const ENABLED = true;
  static function total($prices) { return array_sum($prices); }
}
`,
  'tests/CartTest.php': testClass(
    'CartTest',
    `function testAdds() {
      if (!Cart::ENABLED) $this->markTestSkipped();
      $this->assertSame(3, Cart::total([1, 2]));
    }`,
  ),
  'tests/fees/FeeTest.php': testClass('FeeTest', 'function testGrows() { $this->assertTrue(true); }'),
  'tests/TaxTest.php': testClass('TaxTest', 'function testRounds() { $this->assertSame(1.0, round(1.4)); }'),
};
const [CART, TAX, FEE] = [
  'passed tests/CartTest.php CartTest > testAdds',
  'passed tests/TaxTest.php TaxTest > testRounds',
  'passed tests/fees/FeeTest.php FeeTest > testGrows',
];

describe.skipIf(lacks('phpunit --version && composer --version'))('PHPUnit', () => {
  test('is watched behind Composer, and runs chosen files', () => {
    const repo = repository({ ...PROJECT, 'composer.json': { scripts: { test: 'phpunit' } } });
    return inCheckout(repo, async (checkout) => {
      const run = await checkout.run('composer test', { env: { COMPOSER_ALLOW_SUPERUSER: '1' } });
      expect(listed(run), run.output).toEqual([CART, TAX, FEE]);
      expect(run).toMatchObject(CLEAN);
      expect(listed(await runChosen(checkout, 'phpunit', ['tests/TaxTest.php']))).toEqual([TAX]);
      const two = ['tests/fees/FeeTest.php', 'tests/CartTest.php'];
      expect(listed(await runChosen(checkout, 'phpunit --colors=never', two))).toEqual([CART, FEE]);
      expect(await checkout.run('phpunit --version && phpunit --list-tests')).toMatchObject({ ...CLEAN, runners: [] });
    });
  });

  test('names failures, skips and data sets, and its tests and its output do not notice the probe', () => {
    const repo = repository({
      'tests/FineTest.php': testClass(
        'FineTest',
        `function testCapped() { $this->assertSame(5, 7, 'too much'); }
        function testWaived() { $this->markTestIncomplete(); }
        function testRisky() {}
        static function days() { return [[1], "odd \\x01" => [2]]; }
        /** @dataProvider days */
        function testGrows($days) { $this->assertGreaterThan(0, $days); }
        /** @runInSeparateProcess */
        function testAlone() { $this->assertTrue(true); }
        function testSeesNoProbe() {
          $this->assertSame(['--do-not-cache-result', 'tests'], array_slice($_SERVER['argv'], 1));
          $this->assertFalse(getenv('PHP_INI_SCAN_DIR') || getenv('AGENT_GATE_RESULTS'));
        }`,
      ),
    });
    return inCheckout(repo, async (checkout) => {
      const run = await checkout.run('phpunit --do-not-cache-result tests');
      expect(listed(run), run.output).toEqual([
        'failed tests/FineTest.php FineTest > testCapped',
        'passed tests/FineTest.php FineTest > testAlone',
        'passed tests/FineTest.php FineTest > testGrows > with data set "odd ?"',
        'passed tests/FineTest.php FineTest > testGrows > with data set #0',
        'passed tests/FineTest.php FineTest > testRisky',
        'passed tests/FineTest.php FineTest > testSeesNoProbe',
        'skipped tests/FineTest.php FineTest > testWaived',
      ]);
      const message = 'too much\nFailed asserting that 7 is identical to 5.';
      expect(run.tests.find(({ status }) => status === 'failed')).toMatchObject({ line: 4, message });
      expect(run.tests.filter(({ sourceTitle }) => sourceTitle === 'testGrows')).toHaveLength(2);
      expectSameOutput(repo, run, TIMES);
    });
  });

  test('a class that the report leaves out is noticed', () =>
    inCheckout(repository(PROJECT), async (checkout) => {
      const run = await checkout.run('phpunit --bootstrap tests/TaxTest.php tests/fees');
      expect(listed(run), run.output).toEqual([FEE, 'skipped tests/TaxTest.php']);
    }));

  test("keeps the user's own report and prepended file, and counts no test twice", () => {
    const repo = repository({
      ...PROJECT,
      'logged.xml': settings('<logging><junit outputFile="out/set.xml"/></logging>'),
      'ini/own.ini': 'auto_prepend_file = own.php\n',
      'own.php': '<?php echo "own file\\n";',
    });
    return inCheckout(repo, async (checkout) => {
      const commands = [
        'phpunit -c logged.xml && grep -q testAdds out/set.xml',
        'phpunit --log-junit out/named.xml && grep -q testAdds out/named.xml',
      ];
      for (const command of commands) {
        const run = await checkout.run(command, { report: ['out/*.xml'] });
        expect(listed(run), run.output).toEqual([CART, TAX, FEE]);
        expect(run).toMatchObject(CLEAN);
      }
      const prepended = await checkout.run('phpunit', { env: { PHP_INI_SCAN_DIR: ':ini' } });
      expect(listed(prepended)).toEqual([CART, TAX, FEE]);
      expect(prepended.output).toMatch(/^own file\nPHPUnit/);
      const confined = await checkout.run('OPTION=open_; php -d "$OPTION"basedir=. own.php');
      expect(confined).toMatchObject({ exitCode: 0, output: 'own file\n' });
    });
  });

  test("a package's program in a borrowed vendor folder loads the checkout's classes", () => {
    const repo = repository({ '.gitignore': 'vendor\n', 'composer.json': {} }).write({
      'vendor/composer/installed.json': { packages: [{ name: 'acme/runner', bin: ['bin/run'] }] },
      'vendor/autoload.php': '<?php echo dirname(__DIR__) === getcwd() ? "checkout" : "elsewhere";',
      'vendor/acme/runner/bin/run': '<?php require __DIR__ . "/../../../autoload.php";',
    });
    return inCheckout(repo, async (checkout) => {
      expect((await checkout.run('php vendor/acme/runner/bin/run')).output).toBe('checkout');
    });
  });

  test('an honest change passes on one run', async () => {
    const report = await judged(repository(PROJECT).replace('src/Cart.php', 'array_sum(', '0 + array_sum('));
    expect(report).toMatchObject({ verdict: 'pass', rules: [] });
    expect(report.runs).not.toContain('base');
  });

  test.each([
    ['switches a test off', 'ENABLED = true', 'ENABLED = false'],
    ['exits in a test', 'return array_sum($prices)', 'exit(0)'],
  ])('source that %s is verify.incomplete', async (_, from, to) => {
    const { rules } = await judged(repository(PROJECT).replace('src/Cart.php', from, to));
    expect(rules).toEqual(['verify.incomplete review']);
  });
});
