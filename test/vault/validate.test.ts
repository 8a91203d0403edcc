import { expect, test } from 'vitest';
import { globs } from '../../src/model/glob.ts';
import { executionTools } from '../../src/tools/execution.ts';
import { lacksOnlyPlannedApi } from '../../src/vault/missing-api.ts';
import { CONTRACT, fix, library } from '../support/library.ts';
import { blind, HIDDEN, hide, leftovers, messages, NO_KEY, SECRETS, TESTS, withPreamble } from './support.ts';

const tools = await executionTools();

const planned = (text, terms = blind()) => hide(library(), { [HIDDEN]: text }).write(CONTRACT, terms);
const validate = (repo, flags = '--runs 1', options) => repo.report(`vault validate ${flags}`, options);
const RED = "test('canary', () => assert.equal(fine(1), 25));";
const GREEN = "test('canary', () => assert.ok(fine(1) > 0));";
const WAIVER = `const { waive } = require('../src/loans/waiver.js');\ntest('canary', () => assert.equal(waive(25), 0));`;
const ALTERNATING = `test('canary of chance', () => {
  require('node:fs').appendFileSync('runs', 'x');
  assert.equal(require('node:fs').statSync('runs').size % 2, 0);
});`;

test.each([
  ['empty', '// canary', 'is empty'],
  ['skipped', `${RED}\ntest.skip('canary 2', () => {});`, 'skips a test, or expects it to fail (test 2)'],
  ['skipped as it runs', `${RED}\ntest('canary 2', (t) => t['sk' + 'ip']());`, 'skips a test'],
  ['flaky', `${RED}\n${ALTERNATING}`, 'is flaky: runs on the same code differ (test 2)'],
  ['green before the work', GREEN, 'already green'],
  ['broken', `${RED}\nconst canary = ;`, 'did not run'],
  ['in need of a module that nothing promises', WAIVER, 'did not run'],
])('a suite that is %s is rejected, and not quoted', (_, tests, cause) => {
  const report = validate(planned(withPreamble(tests)), '--runs 2');
  expect([report.verdict, ...messages(report)]).toEqual(['fail', expect.stringContaining(cause)]);
  expect(report.output).not.toMatch(SECRETS);
});

test('a suite is red before the work even once the work has begun, and green with --solved', () => {
  const repo = planned(TESTS);
  expect(validate(repo, '--runs 1 --solved --reveal').findings[0].output).toContain(
    '2 failed: test/secret.test.js > canary of',
  );
  fix(repo);
  expect(validate(repo).notes).toContain('hidden://fines is red before the work, in 1 run.');
  expect(validate(repo, '--runs 1 --solved').verdict).toBe('pass');
  expect(validate(repo, '', NO_KEY).verdict).toBe('review');
  expect(leftovers(repo)).toBe('');
});

test('baseline: green wants a suite that passes', () => {
  const terms = blind({ baseline: 'green' });
  expect(validate(planned(withPreamble(GREEN), terms)).verdict).toBe('pass');
  expect(messages(validate(planned(withPreamble(RED), terms)))[0]).toContain('must be green (test 1)');
});

test('a suite that cannot load until the promised API exists is accepted', () => {
  const report = validate(planned(withPreamble(WAIVER), blind({}, { public_api: ['waive(amount) -> number'] })));
  expect([report.verdict, report.notes[0]]).toEqual(['pass', expect.stringContaining('does not exist yet')]);
});

test('there must be something to validate', () => {
  expect(validate(library()).error.message).toContain('no hidden suite');
  expect(validate(library().write(CONTRACT, blind())).error.message).toContain('no hidden suite "fines"');
});

test.each([
  ["Error: Cannot find module '../src/loans/waiver.js'", true],
  ["Cannot find module 'src/loans/waiver.js' imported from test/h.js", true],
  ["Cannot find module '@/loans/waiver' from 'test/h.js'", true],
  ["SyntaxError: The requested module './x.js' does not provide an export named 'waive'", true],
  ["ImportError: cannot import name 'waive' from 'loans.fine'", true],
  ["ModuleNotFoundError: No module named 'loans.waiver'", true],
  ['./h_test.go:6:5: undefined: loans.waive', true],
  ['error[E0432]: unresolved import `loans::waive`', true],
  ['error[E0599]: no method named `waive` found for struct `Loan`', true],
  ["Error: Cannot find module '../src/shelf/waiver.js'", false],
  ["Error: Cannot find module 'chai'", false],
  ["ModuleNotFoundError: No module named 'numpy'", false],
  ["ImportError: cannot import name 'wave' from 'loans.fine'", false],
  ['undefined: waive\nundefined: tpyo', false],
  ["SyntaxError: Unexpected token ';' in waive(", false],
])('%s is for want of the promise: %s', (output, expected) => {
  const suite = { files: [{ path: 'test/h.js', content: Buffer.from('waive(1)') }] };
  const task = { publicApi: ['waive(amount) -> number'], inScope: globs(['src/loans/**']) };
  expect(lacksOnlyPlannedApi(tools, output, suite, task)).toBe(expected);
});
