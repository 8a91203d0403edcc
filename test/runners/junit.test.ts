import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBinaryLog } from '../../src/runners/binary-log.ts';
import { readCargoLog } from '../../src/runners/cargo.ts';
import { readGoLog } from '../../src/runners/go.ts';
import { classFinder, readJUnit } from '../../src/runners/junit.ts';
import { readRecords } from '../../src/runners/records.ts';
import { CONFIG, contract } from '../support/library.ts';
import { repository } from '../support/repo.ts';
import { listed, onBench } from './bench.ts';
import { judged } from './judge.ts';

const JAVA = 'src/test/java/org/library/FineTest.java';
const REPORT = `<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="org.library.FineTest">
  <testcase classname="org.library.FineTest" name="grows()"><flakyFailure/></testcase>
  <testcase classname="org.library.FineTest$Late" name="isCapped"><failure message="\x1b[31mtoo much"/></testcase>
  <testcase name="isWaived"><skipped/></testcase>
  <testsuite name="shelf" file="spec/shelf_spec.rb"><testcase name="sorts"><error>boom</error></testcase></testsuite>
</testsuite></testsuites>`;
const read = (text) => readJUnit('out.xml', text, classFinder([JAVA, 'other/FineTest.java']));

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
    expect(read(`${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}`).unfinished).toHaveLength(1);
    expect(read('<!DOCTYPE a [<!ENTITY b "c">]><testcase name="&b;"/>').unfinished).toHaveLength(1);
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
      for (const one of [readRecords([lines.join('\n')]), readGoLog(log), readCargoLog(log)].flatMap(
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
      onBench(repository({ 'made.txt': `\ufeff${REPORT.replaceAll('\n', '\r\n')}`, [path]: REPORT }), async (bench) => {
        expect((await bench.run(`touch ${path}.old`)).tests).toEqual([]);
        expect((await bench.run(`cp made.txt ${path}`)).tests).toHaveLength(4);
      }),
  );

  test('a link leads neither a read nor a removal out of the checkout', async () => {
    const repo = repository({}).write('../outside/out.xml', REPORT);
    repo.sh(`ln -s ${repo.path('../outside')} build`);
    expect((await onBench(repo, (bench) => bench.run('true', { report: ['build/out.xml'] }))).tests).toEqual([]);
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

  test('the policy names the report of its `test`', async () => {
    const repo = repository({ ...files, [CONFIG]: { test: 'sh check.sh', report: '*.xml' } }).replace(
      'src/loans/fine.txt',
      '75',
      '50',
    );
    expect((await judged(repo)).commands).toMatchObject([{ tests: { passed: 1 } }]);
  });
});
