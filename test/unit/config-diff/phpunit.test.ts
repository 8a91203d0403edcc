// Which tests PHPUnit and Pest run, by `phpunit.xml` and by flags.
import { asFiles, edits, inCi, inFile } from './edits.ts';

const method = (name, above = '') => `  ${above}\n  public function ${name}() {}\n`;
const testClass = (name, ...methods) => `<?php\nclass ${name} extends TestCase {\n${methods.join('')}}\n`;
const FINE = testClass('FineTest', method('testFine'));
const LOAN = testClass('LoanTest', method('testLoan', '/** @group slow */'));
const TESTS = {
  'tests/Unit/FineTest.php': FINE,
  'tests/Feature/LoanTest.php': LOAN,
  'tests/Feature/BaseTest.php': '<?php\nabstract class BaseTest extends TestCase {}\n',
  'tests/Support/Clock.php': '<?php\nclass Clock {}\n',
};
const suite = (name, entries) => `<testsuite name="${name}">${entries}</testsuite>`;
const xml = (suites, rest = '', attributes = '') =>
  `<phpunit${attributes}><testsuites>${suites}</testsuites>${rest}</phpunit>`;
const all = (entries, rest) => xml(suite('all', entries), rest);
const DIRECTORY = '<directory>./tests/</directory>';
const UNIT = suite('unit', '<directory>tests/Unit</directory>');
const BOTH = UNIT + suite('feature', '<directory suffix="Test.php">tests/Feature</directory>');
const WHOLE = all(DIRECTORY);
const groups = (kind, name) => all(DIRECTORY, `<groups><${kind}><group>${name}</group></${kind}></groups>`);
const coverage = (tag) => all(DIRECTORY, `<${tag}><exclude><directory>tests</directory></exclude></${tag}>`);
const LOST = 'tests/Feature/LoanTest.php';

for (const name of ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml']) {
  edits(`${name} without a command`, TESTS, inFile(name), [
    [WHOLE, xml(BOTH)],
    [WHOLE, all(`${DIRECTORY}<exclude>tests/Feature</exclude>`), LOST],
  ]);
}

const PROJECT = { ...TESTS, ...inCi('vendor/bin/phpunit'), 'phpunit.xml.dist': WHOLE };

edits('suites and groups in phpunit.xml', PROJECT, inFile('phpunit.xml.dist'), [
  [xml(BOTH), xml(UNIT), LOST],
  [xml(BOTH), xml(BOTH, '', ' defaultTestSuite="unit"'), 'defaultTestSuite'],
  [xml(UNIT + suite('one', '<file>tests/Feature/LoanTest.php</file>')), xml(UNIT + suite('one', '')), LOST],
  [WHOLE, all(''), LOST],
  [WHOLE, all('<directory suffix="FineTest.php">tests</directory>'), LOST],
  [WHOLE, all('<directory prefix="Fine">tests</directory>'), LOST],
  [WHOLE, all('<directory phpVersion="99">tests</directory>'), LOST],
  [WHOLE, groups('exclude', 'slow'), 'exclude-group: slow'],
  [WHOLE, groups('include', 'slow'), 'now runs only'],
  [groups('exclude', 'slow'), WHOLE],
  [WHOLE, all('<directory suffix=".php">tests</directory>')],
  [all('<directory suffix=".php">tests</directory>'), WHOLE],
  [WHOLE, all(`${DIRECTORY}<exclude>tests/Support</exclude><exclude>tests/Feature/BaseTest.php</exclude>`)],
  [WHOLE, xml(suite('all', `${DIRECTORY}<exclude>tests/Unit</exclude>`) + UNIT)],
  [coverage('filter'), coverage('coverage')],
  [coverage('coverage'), coverage('source')],
]);

const withoutWeb = (files) => ({ 'phpunit.xml.dist': groups('exclude', 'web'), ...files });
const fine = (...methods) => withoutWeb({ 'tests/Unit/FineTest.php': testClass('FineTest', ...methods) });
const pest = (code) => ({ 'tests/ShelfTest.php': `<?php\n${code}` });
const SORTS = "it('sorts', function () {\n})";
const pestFolder = (folder) =>
  withoutWeb({ 'tests/Pest.php': `<?php\npest()->group('web')->in('${folder}');`, 'tests/Web/PageTest.php': SORTS });

edits('phpunit.xml together with other files', PROJECT, asFiles, [
  [{}, { 'phpunit.xml.dist': null, 'phpunit.dist.xml': WHOLE }],
  [{}, { 'phpunit.xml': xml(UNIT) }, LOST],
  [
    { 'phpunit.xml.dist': xml(BOTH) },
    {
      'phpunit.xml.dist': xml(BOTH.replace('tests/Feature', 'tests/Http')),
      'tests/Feature/LoanTest.php': null,
      'tests/Http/LoanTest.php': LOAN,
    },
  ],
  [{}, { 'phpunit-unit.xml': xml(UNIT), ...inCi(['phpunit', 'phpunit -c phpunit-unit.xml']) }],
  [{}, { 'quick.xml': xml(UNIT), ...inCi('phpunit -c quick.xml') }, LOST],
  [{}, fine(method('testFine'), method('testPage', "#[Group('web')]"))],
  [{}, fine(method('testFine', "#[Group('web')]")), 'web'],
  [
    {},
    withoutWeb({
      'tests/PageTest.php': testClass('PageTest', method('testPage')).replace('\n', '\n/** @group web */\n'),
    }),
  ],
  [{}, withoutWeb({ 'tests/Unit/FineTest.php': FINE.replace('\n', '\n/** @group web */\n') }), 'web'],
  [pest(`${SORTS};`), withoutWeb(pest(`${SORTS};\nit('loads', fn () => 1)->group('web');`))],
  [pest(`${SORTS};`), withoutWeb(pest(`${SORTS}->group('web');`)), 'web'],
  [{}, pestFolder('Web')],
  [{}, pestFolder('Unit'), 'web'],
]);

edits('the flags of PHPUnit', { ...TESTS, 'phpunit.xml': xml(BOTH) }, inCi, [
  ['phpunit', 'phpunit --testsuite unit', '--testsuite unit'],
  ['phpunit', 'phpunit --testsuite none', LOST],
  ['phpunit', 'pest --exclude-testsuite=feature', LOST],
  ['phpunit', 'phpunit tests/Unit', LOST],
  ['phpunit', 'phpunit --test-suffix FineTest.php tests', LOST],
  ['phpunit', 'phpunit --group slow', 'now runs only'],
  ['phpunit', 'phpunit --exclude-group slow', '--exclude-group slow'],
  ['phpunit --exclude-group web', 'phpunit --exclude-group web,slow', '--exclude-group slow'],
  ['phpunit', 'phpunit --exclude-filter Loan', '--exclude-filter Loan'],
  ['phpunit', ['phpunit --exclude-group slow', 'phpunit --group slow tests/Unit'], 'slow'],
  ['phpunit', ['phpunit --exclude-filter Loan', 'phpunit --filter Loan tests/Unit'], 'Loan'],
  ['phpunit', 'phpunit --testsuite unit,feature'],
  ['phpunit', ['phpunit --testsuite unit', 'phpunit --testsuite feature']],
  ['phpunit', ['phpunit --exclude-group slow,web', 'phpunit --group slow,web']],
  ['phpunit', ['phpunit --exclude-filter Loan', 'phpunit --filter Loan']],
  ['phpunit', 'phpunit --bootstrap tests/bootstrap.php --coverage-html build/tests $FLAGS'],
  ['phpunit --exclude-group web,slow', 'phpunit --exclude-group slow'],
]);
