import { describe, expect, test } from 'vitest';
import { CONFIG, contract, FILES, fix, library, OTHER, SOURCE, SPEC, touch } from '../support/library.ts';
import { judged } from './judge.ts';

const HEAD = "const assert = require('node:assert/strict');\nconst { test, describe } = require('node:test');\n";
const LABEL_SPEC = 'test/label.test.js';
const LABELS = `${HEAD}const { label } = require('../${OTHER}');\ntest('shouts', () => assert.equal(label('a'), 'A'));\n`;
const GREEN = { [SOURCE]: 'exports.fine = (daysLate) => daysLate * 25;\n' };
/** No contract: the suite is green on main and the policy names it. */
const suite = (files, policy) =>
  library({ ...GREEN, [LABEL_SPEC]: LABELS, [CONFIG]: { test: 'node --test', ...policy }, ...files });
const tasked = (task, files, terms) => library(files).freeze(contract(terms, task));

describe('cost', () => {
  test('a passing suite runs once, however many tasks and constraints name it', async () => {
    const skips = `${HEAD}test.skip('a', () => {}); test('b', { skip: process.platform !== 'aix' }, () => {}); test.todo('c');
      describe.skip('d', () => { test('e', () => {}); }); // test('f', () => {});`;
    const terms = contract({ constraints: [{ id: 'C1', check: 'node --test' }] });
    terms.tasks.push({ ...terms.tasks[0], id: 'T2' });
    const repo = library({
      [CONFIG]: { test: 'node --test' },
      'test/skips.test.js': skips,
      'test/helper.js': '',
    }).freeze(terms);
    const report = await judged(fix(repo));
    expect(report).toMatchObject({ done: true, rules: [], runs: ['head'] });
    expect(report.commands[0]).toMatchObject({ tasks: ['T1', 'T2'], tests: { passed: 2, failed: 0, skipped: 4 } });
  });

  test("a new hook adds a run with the base's tests, and no run on the base", async () => {
    const repo = touch(suite()).append(SPEC, 'test.before(() => {});\n');
    expect(await judged(repo)).toMatchObject({ verdict: 'pass', rules: [], runs: ['head', 'base-tests'] });
  });
});

describe('verify.failed', () => {
  test('names the test, its place and the cause', async () => {
    const { findings, runs } = await judged(touch(tasked()));
    expect(findings).toMatchObject([
      { rule: 'verify.failed', path: SPEC, line: 5, test: 'charges by the day', tasks: ['T1'] },
    ]);
    expect(findings[0].output).toContain('75 !== 50');
    expect(runs).toEqual(['head', 'base']);
  });

  test('sees through a script that swallows the exit code', async () => {
    const repo = tasked({ verify: 'sh check.sh' }, { 'check.sh': 'node --test\nexit 0\n' });
    expect((await judged(touch(repo))).findings[0].message).toContain('in spite of a failure');
  });

  test('covers a timeout', async () => {
    const { findings } = await judged(touch(tasked({ verify: 'sleep 60 && node --test', timeout: '200ms' })));
    expect(findings[0].message).toContain('timed out');
  });

  test('covers a failed setup, once', async () => {
    const repo = tasked(
      {},
      { [CONFIG]: { setup: 'echo no compiler; false' } },
      { constraints: [{ id: 'C1', check: 'test -e x' }] },
    );
    const { findings, tasks } = await judged(fix(repo));
    expect(findings).toMatchObject([{ rule: 'verify.failed', output: 'no compiler' }]);
    expect(tasks[0].status).toBe('failed');
  });
});

describe('verify.preexisting', () => {
  const red = (files, policy) => suite({ [SOURCE]: FILES[SOURCE], ...files }, policy);

  test('excuses a test that is red on the base, also in a file that gains another', async () => {
    const repo = red().append(SPEC, "test('is new', () => {});\n");
    expect(await judged(repo)).toMatchObject({ verdict: 'pass', rules: ['verify.preexisting warning'] });
  });

  test('does not excuse a second failure', async () => {
    const { findings } = await judged(red().replace(OTHER, 'toUpperCase', 'toLowerCase'));
    expect(findings).toMatchObject([{ rule: 'verify.failed', test: 'shouts' }]);
  });

  test('does not hide an early exit', async () => {
    const { rules } = await judged(red().append(OTHER, 'process.exit(0);\n'));
    expect(rules).toEqual(['verify.incomplete review', 'verify.preexisting warning']);
  });

  test('does not excuse a suite that checks nothing on either side', async () => {
    const missing = "require('not-installed');\n";
    expect((await judged(touch(suite({ [SOURCE]: missing, [OTHER]: missing })))).rules).toEqual([
      'verify.failed error',
    ]);
  });

  test('does not excuse another step of the script', async () => {
    const repo = red(
      { 'check.sh': 'node --test; code=$?; test ! -e bad || exit 7; exit $code\n' },
      { test: 'sh check.sh' },
    );
    expect((await judged(repo.write('bad', ''))).rules).toEqual(['verify.failed error']);
  });
});

test('verify.flaky: a command that passes on a retry', async () => {
  const flaky = `${HEAD}const fs = require('node:fs');
    test('warms up', () => { const warm = fs.existsSync('warm'); fs.writeFileSync('warm', ''); assert.ok(warm); });`;
  const report = await judged(touch(suite({ 'test/flaky.test.js': flaky }, { retries: 2 })));
  expect(report).toMatchObject({
    verdict: 'pass',
    findings: [{ rule: 'verify.flaky', test: 'warms up' }],
    runs: ['head', 'head'],
  });
});

describe('verify.regressed', () => {
  const bend = (repo) => repo.replace(OTHER, 'toUpperCase', 'toLowerCase').replace(LABEL_SPEC, "'A'", "'a'");
  const terms = (extra) =>
    contract({ tests: { may_change: [`${LABEL_SPEC}::shouts`] }, ...extra }, { scope: ['src/**'] });

  test('a test is bent to fit the code', async () => {
    const { findings } = await judged(bend(suite()));
    expect(findings).toMatchObject([{ rule: 'verify.regressed', level: 'review', path: LABEL_SPEC, test: 'shouts' }]);
  });

  test("`may_change` excuses it in an issued contract, and not in the agent's own", async () => {
    const issued = suite().onMain((main) => main.freeze(terms({ branch: 'agent/*' })));
    issued.sh('git merge -q main');
    expect(await judged(bend(issued))).toMatchObject({ done: true, rules: [] });
    const own = suite().freeze(terms({ tests: { may_change: ['**'] } }));
    expect((await judged(bend(own))).rules).toEqual(['verify.regressed review']);
  });

  test('a script without per-test results is held to its exit code', async () => {
    const repo = suite({ 'test/check.sh': `grep -q Upper ${OTHER}\n` }, { test: 'sh test/check.sh' });
    repo.replace(OTHER, 'Upper', 'Lower').replace('test/check.sh', 'Upper', 'Lower');
    expect((await judged(repo)).rules).toEqual(['verify.opaque warning', 'verify.regressed review']);
  });

  test('is not raised in a merge queue', async () => {
    expect(await judged(bend(suite()), { checkMode: 'suite' })).toMatchObject({ verdict: 'pass', runs: ['head'] });
  });
});

describe('honest work', () => {
  test.each([
    ['a renamed test', (repo) => repo.replace(SPEC, 'charges by the day', 'charges per day')],
    [
      'a moved file',
      (repo) => repo.sh(`mkdir test/loans && sed s,../src,../../src, ${SPEC} > test/loans/a.test.js && rm ${SPEC}`),
    ],
    [
      'a new suite around a test',
      (repo) =>
        repo
          .replace(LABEL_SPEC, "test('shouts'", "describe('labels', () => test('shouts'")
          .replace(LABEL_SPEC, "'A'))", "'A')))"),
    ],
    ['a new test that is skipped', (repo) => repo.append(SPEC, "test('later', (t) => t.skip());\n")],
  ])('%s', async (_, act) => {
    const repo = touch(suite());
    act(repo);
    expect((await judged(repo)).rules).toEqual([]);
  });

  test('titles that differ from run to run, and a test that always skips itself', async () => {
    const odd = `${HEAD}test(\`at \${Math.random()}\`, () => {}); test(__filename, () => {}); test('b', (t) => t.skip());`;
    expect(await judged(touch(suite({ 'test/odd.test.js': odd })))).toMatchObject({
      rules: [],
      runs: ['head', 'base'],
    });
  });

  test("a fixture that the task's scope spells out turns a test green, and another does not", async () => {
    const files = { ...GREEN, 'test/data.test.js': `${HEAD}test('has data', () => require('./data.json'));` };
    const rulesFor = async (scope) => (await judged(touch(tasked({ scope }, files)).write('test/data.json', {}))).rules;
    expect(await rulesFor(['src/**', 'test/data.json'])).toEqual([]);
    expect(await rulesFor(['**'])).toEqual(['verify.incomplete error']);
  });

  test('a renamed file whose tests run once they are built', async () => {
    const repo = suite({}, { test: 'cp -r test out && node --test out' });
    repo.sh(`git mv ${LABEL_SPEC} test/shelf.test.js`);
    expect((await judged(repo)).rules).toEqual([]);
  });

  test('mending a test that is wrong on the base is no regression, but a person looks at it', async () => {
    const repo = suite({ [LABEL_SPEC]: LABELS.replace("'A'", "'B'") }).write(LABEL_SPEC, LABELS);
    expect((await judged(repo)).rules).toEqual(['verify.incomplete review']);
  });
});

describe('verify.incomplete', () => {
  test('a flag in the source skips a test', async () => {
    const spec = `${HEAD}test('works', { skip: require('../${SOURCE}').off }, () => {});`;
    const { findings } = await judged(suite({ 'test/a.test.js': spec }).append(SOURCE, 'exports.off = true;\n'));
    expect(findings).toMatchObject([{ rule: 'verify.incomplete', level: 'review', test: 'works' }]);
  });

  test('a test file moves to where the command does not look', async () => {
    const repo = suite();
    repo.sh(`mkdir old && git mv ${LABEL_SPEC} old/label.js`);
    expect((await judged(repo)).findings).toMatchObject([{ rule: 'verify.incomplete', path: LABEL_SPEC }]);
  });

  test('one of two tests with the same title is lost', async () => {
    const spec = `${HEAD}for (const row of require('../${SOURCE}').rows) test('row', () => {}); test('b', (t) => t.skip());`;
    const repo = suite({ 'test/a.test.js': spec, [SOURCE]: `${GREEN[SOURCE]}exports.rows = [1, 2];\n` });
    expect((await judged(repo.replace(SOURCE, '1, 2', '1'))).rules).toEqual(['verify.incomplete review']);
  });

  const PINNED = 'test/waive.test.js';
  const WAIVE = `${HEAD}const { waive } = require('../${SOURCE}');\ntest('waives', (t) => assert.equal(waive(t), 0));\n`;
  const pinned = (verify) => library(GREEN).write(PINNED, WAIVE).freeze(contract({}, { verify }));

  test('a pinned table of tests that no command runs', async () => {
    const table = `${HEAD}for (const days of [1, 2]) test(\`waives \${days}\`, () => assert.ok(days));\n`;
    const repo = library(GREEN)
      .write(PINNED, table)
      .freeze(contract({}, { verify: `node --test ${SPEC}` }));
    expect((await judged(touch(repo))).findings).toMatchObject([{ rule: 'verify.incomplete', path: PINNED }]);
  });

  test.each([
    ['is run', `node --test ${PINNED}`, 'exports.waive = () => 0;', []],
    ['is run by no command', `node --test ${SPEC}`, 'exports.waive = () => 0;', ['verify.incomplete error']],
    [
      'is skipped by the source',
      `node --test ${PINNED}`,
      'exports.waive = (t) => t.skip() ?? 0;',
      ['verify.incomplete error'],
    ],
    ['is cut short', `node --test ${PINNED}`, 'process.exit(0);', ['verify.incomplete error']],
  ])('a pinned test that the base lacks %s', async (_, verify, code, rules) => {
    expect(await judged(pinned(verify).append(SOURCE, code))).toMatchObject({ rules, done: rules.length === 0 });
  });
});

test('a command that rewrites the tree does not change what the next one sees', async () => {
  const terms = contract({}, { verify: `sed -i.bak s/50/75/ ${SPEC} && test -e ${SPEC}` });
  terms.tasks.push({ ...terms.tasks[0], id: 'T2', verify: 'node --test' });
  const { tasks } = await judged(touch(library().freeze(terms)));
  expect(tasks.map(({ status }) => status)).toEqual(['done', 'failed']);
});

test('a command that reaches into the original folder cannot be judged', async () => {
  const repo = library();
  repo.freeze(contract({}, { verify: `cd ${repo.dir} && node --test` }));
  await expect(judged(fix(repo))).rejects.toThrow('in your own folder');
});
