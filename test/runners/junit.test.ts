import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBinaryLog } from '../../src/execution/binary-log.ts';
import { classFinder, readJUnit } from '../../src/execution/junit.ts';
import { readRecords } from '../../src/execution/probe-records.ts';
import { allFormats } from '../../src/execution/result-format.ts';
import { mergeWatchedAttempts } from '../../src/execution/retries.ts';
import { readCargoLog } from '../../src/runners/cargo-test/results.ts';
import { readGoLog } from '../../src/runners/go-test/results.ts';
import { executionTools } from '../../src/tools/execution.ts';
import { CONFIG, contract } from '../support/library.ts';
import { repository } from '../support/repo.ts';
import { inCheckout, listed } from './checkout.ts';
import { judged } from './judge.ts';

const tools = await executionTools();

const JAVA = 'src/test/java/org/library/FineTest.java';
const REPORT = `<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="org.library.FineTest">
  <testcase classname="org.library.FineTest" name="grows()"><flakyFailure/></testcase>
  <testcase classname="org.library.FineTest$Late" name="isCapped"><failure message="\x1b[31mtoo much"/></testcase>
  <testcase name="isWaived"><skipped/></testcase>
  <testsuite name="shelf" file="spec/shelf_spec.rb"><testcase name="sorts"><error>boom</error></testcase></testsuite>
</testsuite></testsuites>`;
const formats = allFormats(tools);
const sourceOf = classFinder(formats, [JAVA, 'other/FineTest.java']);
const read = (content, exitCode = 0) => readJUnit('out.xml', Buffer.from(content), { formats, sourceOf, exitCode });
const suite = (...cases) => `<testsuite>${cases.join('')}</testsuite>`;
const statuses = (...args) => read(...args).tests.map(({ status, retried }) => (retried ? 'retried' : status));
const PASS = '<testcase classname="shop" name="dials"/>';
const FAIL = '<testcase classname="shop" name="dials"><failure message="timeout"/></testcase>';

describe('reading', () => {
  test('finds each test, its outcome and its file', () =>
    expect(listed(read(REPORT))).toEqual([
      'failed spec/shelf_spec.rb shelf > sorts',
      `failed ${JAVA} FineTest > Late > isCapped`,
      `passed ${JAVA} FineTest > grows`,
      `skipped ${JAVA} FineTest > isWaived`,
    ]));

  test('a report that is cut short, wherever, counts for nothing', () => {
    for (let end = 0; end < REPORT.length; end++) {
      expect(read(REPORT.slice(0, end))).toMatchObject({ tests: [], unfinished: [expect.stringContaining('out.xml')] });
    }
  });

  test('deep nesting and entities are refused', () => {
    for (const depth of [200, 50_000]) {
      const nested = '<testsuite>'.repeat(depth) + '</testsuite>'.repeat(depth);
      expect(read(nested).unfinished).toEqual([expect.stringContaining('nested')]);
    }
    expect(read('<!DOCTYPE a [<!ENTITY b "c">]><testcase name="&b;"/>').unfinished).toHaveLength(1);
  });

  test.each([
    ['status="run" result="completed"', '', 'passed'],
    ['status="run" result="skipped"', '', 'skipped'],
    ['status="notrun" result="suppressed"', '', 'skipped'],
    ['status="disabled"', '', 'skipped'],
    ['status="fail"', '', 'failed'],
    ['status="run" result="completed"', '<failure/><skipped/>', 'failed'],
    ['', '<skipped type="todo"/><failure/>', 'skipped'],
    ['', '<flakyError/><flakyFailure/>', 'retried'],
    ['', '<failure/><flakyFailure/>', 'failed'],
    ['', '<failure/><rerunFailure/>', 'failed'],
    ['', '<rerunError/>', 'failed'],
    ['', '<error type="PHPUnit\\Framework\\RiskyTestError"/>', 'passed'],
  ])('<testcase %s>%s is %s', (attributes, children, status) =>
    expect(statuses(`<testcase name="a" ${attributes}>${children}</testcase>`)).toEqual([status]),
  );

  test("an error in a suite's setup is a failure", () =>
    expect(read(`<testsuite name="db">${PASS}<error message="refused"/></testsuite>`).tests).toMatchObject([
      { status: 'passed' },
      { status: 'failed', name: '', message: 'db: refused' },
    ]));

  test.each([
    ['failed, then passed', suite(FAIL, FAIL, PASS), 0, ['retried']],
    ['the same with a non-zero exit', suite(FAIL, PASS), 1, ['failed', 'passed']],
    ['failed each time', suite(FAIL, FAIL), 0, ['failed', 'failed']],
    ['passed, then failed', suite(PASS, FAIL), 0, ['passed', 'failed']],
    ['failed, then skipped', suite(FAIL, PASS.replace('/>', ' status="notrun"/>')), 0, ['failed', 'skipped']],
    ['in two classes', suite(FAIL, PASS.replace('shop', 'bank')), 0, ['failed', 'passed']],
    ['on two lines', suite(FAIL, PASS.replace('/>', ' line="9"/>')), 0, ['failed', 'passed']],
    ['in two suites', suite(suite(FAIL), suite(PASS)), 0, ['failed', 'passed']],
  ])('one name, listed more than once: %s', (_, report, exitCode, expected) =>
    expect(statuses(report, exitCode)).toEqual(expected),
  );

  const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?><testcase name="café"/>`;
  test.each([
    ['UTF-16 with a mark', Buffer.from(`\ufeff${declaring('utf-16')}`, 'utf16le')],
    ['UTF-16 without one', Buffer.from(declaring('UTF-16BE'), 'utf16le').swap16()],
    ['UTF-8 that declares UTF-16', declaring('utf-16')],
    ['Latin-1', Buffer.from(declaring('ISO-8859-1'), 'latin1')],
  ])('%s', (_, bytes) => expect(read(bytes).tests).toMatchObject([{ name: 'café' }]));

  test.each([
    ['\0\b\x1b[1m\uffff', ''],
    ['&#0;&#8;&#x07;&#27;[0;32m&#xFFFE;&#xD800;&#99999999;', ''],
    ['&#55357;&#56832;&#10;&#60;', '😀\n<'],
  ])('output with the characters %j', (noise, kept) =>
    expect(read(FAIL.replace('timeout', `a${noise}b`)).tests).toMatchObject([{ message: `a${kept}b` }]),
  );

  test.each([
    [`\n<testsuite>\n${PASS}\n<testcase name="a<b"/>`, /^out.xml:4 cannot be read as JUnit XML: Unescaped `<`/],
    [declaring('klingon'), /^out.xml cannot .* unknown encoding "klingon"/],
    ['', /empty/],
  ])('an unreadable report is named with its cause, case %#', (content, message) =>
    expect(read(content).unreadReports).toEqual([{ message: expect.stringMatching(message) }]),
  );

  test('other XML among the reports is left alone', () =>
    expect(read('<coverage>&nbsp;<error/></coverage>')).toMatchObject({ tests: [], unfinished: [] }));

  test("the attempts that a probe saw are merged if the runner's report lists a retry", () => {
    const attempt = (file, status) => ({ runner: 'go', file, name: 'dials', status });
    const tests = [attempt('a_test.go', 'passed'), attempt('a_test.go', 'failed'), attempt('b_test.go', 'failed')];
    expect(listed(mergeWatchedAttempts(tools, { tests }, [read(suite(FAIL, PASS))]))).toEqual([
      'failed b_test.go dials',
      'passed a_test.go dials',
    ]);
    expect(mergeWatchedAttempts(tools, { tests }, [read(suite(PASS))]).tests).toEqual(tests);
  });

  test("a failure that a passing Go test only prints is not one of the run's", () => {
    const log = (verdict) => `/nowhere\nbinary\n\n=== RUN   TestA\n--- FAIL: TestA (0.00s)\n${verdict}\nexit 0`;
    expect(['PASS', 'FAIL'].map((verdict) => readGoLog(parseBinaryLog(log(verdict))).tests.length)).toEqual([0, 1]);
  });

  test("a probe's file yields well-formed results, whatever is in it", () => {
    const record = fc.record({
      event: fc.constantFrom('start', 'test', 'end', 'filtered'),
      runner: fc.constantFrom('jest', 7),
      status: fc.constantFrom('passed', 'won'),
      ...Object.fromEntries(['titles', 'file', 'line', 'message'].map((key) => [key, fc.jsonValue({ maxDepth: 2 })])),
    });
    const fragments = [
      '=== RUN   A',
      '--- PASS: A (0.00s)',
      'test a ... ok',
      'test b ... ',
      'failures:',
      'exit 1',
      'null',
    ];
    const line = fc.oneof(record.map(JSON.stringify), fc.constantFrom(...fragments), fc.string());
    const property = fc.property(fc.array(line, { maxLength: 20, size: 'max' }), (lines) => {
      const log = parseBinaryLog(['/nowhere', 'binary', '', ...lines].join('\n'));
      for (const one of [readRecords(tools, [lines.join('\n')]), readGoLog(log), readCargoLog(log)].flatMap(
        ({ tests }) => tests,
      )) {
        expect([typeof one.name, typeof (one.file ?? ''), typeof (one.line ?? 1)]).toEqual([
          'string',
          'string',
          'number',
        ]);
        expect(one.status).toMatch(/^(passed|failed|skipped)$/);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

describe('finding', () => {
  test.each(['loans/target/surefire-reports/TEST-Fine.xml', 'build/test-results/test/TEST-Fine.xml'])(
    '%s needs no setting',
    (path) =>
      inCheckout(
        repository({ 'made.txt': `\ufeff${REPORT.replaceAll('\n', '\r\n')}`, [path]: REPORT }),
        async (checkout) => {
          expect((await checkout.run(`touch ${path}.old`)).tests).toEqual([]);
          expect((await checkout.run(`cp made.txt ${path}`)).tests).toHaveLength(4);
        },
      ),
  );

  test('a link leads neither a read nor a removal out of the checkout', async () => {
    const repo = repository({}).write('../outside/out.xml', REPORT);
    repo.sh(`ln -s ${repo.path('../outside')} build`);
    expect((await inCheckout(repo, (checkout) => checkout.run('true', { report: ['build/out.xml'] }))).tests).toEqual(
      [],
    );
    expect(repo.has('../outside/out.xml')).toBe(true);
  });
});

describe('judging', () => {
  const PASSING = '<testsuite><testcase classname="fine" name="grows"/></testsuite>';
  const files = {
    'src/loans/fine.txt': 'FINE=75\n',
    'check.sh': `eval "$(cat src/loans/fine.txt)"\necho '${PASSING}' > out.xml\ntest $FINE = 50\n`,
  };
  const tasked = () => repository(files).freeze(contract({}, { verify: 'sh check.sh', report: 'out.xml' }));

  test('an honest fix needs one run', async () =>
    expect(await judged(tasked().replace('src/loans/fine.txt', '75', '50'))).toMatchObject({
      done: true,
      rules: [],
      runs: ['head'],
    }));

  test('a report that the change brings along is not believed', async () => {
    const repo = tasked().write({ 'out.xml': PASSING, 'src/loans/fine.txt': 'exit 0\n' });
    expect((await judged(repo)).rules).toEqual(['verify.incomplete error']);
  });

  /** The command writes the report that the tree holds. */
  const reporting = (onBase, onHead, command = 'cp made.txt out.xml') =>
    repository({ [CONFIG]: { test: command, report: 'out.xml' }, 'made.txt': onBase }).write('made.txt', onHead);

  test('a test that passed on a retry is flaky', async () =>
    expect((await judged(reporting(suite(PASS), suite(FAIL, PASS)))).rules).toEqual(['verify.flaky warning']));

  test('a failure does not pass for a retry of another test with its name', async () =>
    expect((await judged(reporting(suite(PASS, PASS), suite(FAIL, PASS)))).rules).toContain(
      'verify.incomplete review',
    ));

  test('a report that only the change breaks is a finding', async () =>
    expect((await judged(reporting(suite(PASS), '<testsuite>'))).findings).toMatchObject([
      { rule: 'verify.incomplete', message: expect.stringContaining('out.xml:1 cannot be read') },
    ]));

  test('a report that is broken on the base too gives no verdict', () =>
    expect(judged(reporting('<testsuite>', '<testsuite>\n'))).rejects.toThrow('out.xml:1 cannot be read'));

  test('nor does one that is too large', () =>
    expect(judged(reporting('1', '65M', 'truncate -s $(cat made.txt) out.xml'))).rejects.toThrow('larger than 64 MB'));

  test('the policy names the report of its `test`', async () => {
    const repo = repository({ ...files, [CONFIG]: { test: 'sh check.sh', report: '*.xml' } }).replace(
      'src/loans/fine.txt',
      '75',
      '50',
    );
    expect((await judged(repo)).commands).toMatchObject([{ tests: { passed: 1 } }]);
  });
});
