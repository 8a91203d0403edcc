import { expect, test } from 'vitest';
import { quoteLastWords } from '../../../src/gate/records/last-words.ts';
import { addSetbacks, pastSetbacks, testsTurnedGreen } from '../../../src/gate/records/setbacks.ts';
import { makeReport } from '../../../src/model/report.ts';
import { regressed, verifyFailed } from '../../../src/rules/verify.ts';

const failedTest = (name) => ({ runner: 'node', file: 'test/a.test.js', name, status: 'failed' });
const redRun = (...names) => ({ command: 'npm test', exitCode: 1, output: '', tests: names.map(failedTest) });
const error = (observation) => ({ ...observation, level: 'error', tasks: ['T1'] });
const failure = (...names) => error(verifyFailed(redRun(...names), [{ id: 'T1' }]));
const report = (fields) => makeReport({ verdict: 'fail', next: '', ...fields });
const PASSED = [{ command: 'npm test', purpose: 'verify', tree: 'head', tasks: ['T1'], exitCode: 0 }];

function turnedGreen(finding, last = { commands: PASSED }) {
  const setbacks = addSetbacks([], report({ findings: [finding] }));
  return testsTurnedGreen(setbacks, report(last)).map(({ name }) => name);
}

test.each([[['rounds']], [['cart > adds', 'says "no" twice', 'ends with a stop.']]])('%j turn green', (names) => {
  expect(turnedGreen(failure(...names))).toEqual(names);
  expect(turnedGreen(error(regressed(redRun(...names), [])(names.map(failedTest))))).toEqual(names);
});

test.each([
  ['no command ran', {}],
  ['the command still fails', { commands: PASSED, findings: [failure('another')] }],
  ['a test was removed', { commands: PASSED, findings: [error({ rule: 'test.removed', message: 'Gone.' })] }],
])('no test has turned green if %s', (_, last) => {
  expect(turnedGreen(failure('rounds'), last)).toEqual([]);
});

test('a setback is kept once, until it is past, and never for a hidden test', () => {
  const hidden = error({ rule: 'vault.failed', message: 'hidden://fines/2 failed: 3 == 4' });
  const red = report({ findings: [failure('rounds'), hidden] });
  const setbacks = addSetbacks(addSetbacks([], red), red);
  expect(setbacks.map(({ rule }) => rule)).toEqual(['verify.failed']);
  expect([pastSetbacks(setbacks, red), pastSetbacks(setbacks, report())]).toEqual([[], setbacks]);
});

test('last words stay text, and lose the lines about hidden tests', () => {
  const quoted = quoteLastWords('\x1b[1m```\n# [a](b.md)\x1b[0m\nhidden://fines/2 is odd\n', []);
  expect(quoted).toBe('````text\n```\n# [a](b.md)\n````');
  expect(quoteLastWords(' \n', [])).toBeUndefined();
});

test('a key is redacted although its start is too early to be kept', () => {
  const key = `-----BEGIN ${'PRIVATE'} KEY-----\n${'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n'.repeat(40)}-----END PRIVATE KEY-----`;
  expect(quoteLastWords(`${key}\nDone.`, [])).toBe('```text\n[REDACTED]\nDone.\n```');
});

test('last words are withheld where the agent may have read the message of a hidden test', () => {
  const contracts = [{ contract: { tasks: [{ blind: { leak: 'message' } }] } }];
  expect(quoteLastWords('It wanted 102475.', contracts)).toMatch(/^They are left out\D*$/);
});
