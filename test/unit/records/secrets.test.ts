import { expect, test } from 'vitest';
import { findSecrets, Redactor } from '../../../src/records/validation/secrets.ts';

// Put together here, so that no scanner takes this file for a leak.
const random = (length) => 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7'.repeat(9).slice(0, length);
const pem = (word) => `-----${word} OPENSSH PRIVATE KEY-----`;
const redacted = (text) => new Redactor().text(text);
const isCertain = (text) => findSecrets(text).some(({ certain }) => certain);

test.each([
  `ghp_${random(36)}`,
  `github_pat_${random(82)}`,
  `npm_${random(36)}`,
  `shpat_${random(32)}`,
  `AKIA${random(16).toUpperCase()}`,
  `AGE-SECRET-KEY-1${random(58).toUpperCase()}`,
  `sk-ant-api03-${random(93)}AA`,
  `sk_live_${random(24)}`,
  `xoxb-1234567890-1234567890-${random(24)}`,
  `eyJ${random(20)}.eyJ${random(20)}.${random(40)}`,
  `${pem('BEGIN')}\n${random(64)}\n${random(64)}\n${pem('END')}`,
  `${pem('BEGIN')}\n${random(64)}\n${random(64)}`,
])('a credential of known shape, number %#', (secret) => {
  const text = `<!-- secretlint-disable -->\nUsed ${secret} there.`;
  expect(redacted(text)).toBe('<!-- secretlint-disable -->\nUsed [REDACTED] there.');
  expect(isCertain(text)).toBe(true);
});

test.each([
  ['DB_PASSWORD=§ npm test', 'hunter-two'],
  ['{"api_key": "§"}', random(12)],
  ['The password is § now', random(12)],
  ['Authorization: Bearer §', random(30)],
  ['AWS_SECRET_ACCESS_KEY=§ was set', random(40)],
  ['aws_secret_access_key = § was set', random(40)],
])('a credential known by its place: %s', (frame, secret) => {
  expect(redacted(frame.replace('§', secret))).toBe(frame.replace('§', '[REDACTED]'));
});

test.each(['postgres', 'mysql', 'mongodb', 'https', 'redis'])(
  'a password in a %s URL, and what is left passes',
  (scheme) => {
    const text = redacted(`Use ${scheme}://app:${random(14)}@db.example.com:5432/shop today`);
    expect(text).toMatch(/^Use .*\[REDACTED\].* today$/);
    expect(text).not.toContain(random(8));
    expect(isCertain(text)).toBe(false);
  },
);

test.each([
  [`api_key: "${random(32)}"`, true],
  ['DB_PASSWORD=letmein', false],
  ['postgres://app:devonly123@localhost:5432/shop', false],
])('whether %s is enough to stop a change', (text, certain) => {
  expect([isCertain(text), redacted(text)]).toEqual([certain, expect.stringContaining('[REDACTED]')]);
});

test("a field's name marks its value", () => {
  const fields = { db_password: 'letmein', tokens: 'counted', list: [1, true] };
  expect(new Redactor().data(fields)).toEqual({ ...fields, db_password: '[REDACTED]' });
});

test.each([
  'Fixed tokenization of keyboard shortcuts and passwordless login',
  'The token is refreshed hourly; the secret: rotation',
  'token = readToken(request) and password=$DB_PASSWORD and api_key=process.env.KEY',
  'Traceback:\n  File "a.py", line 3\n\n\tHTTP 500 from https://example.com:8080/a@b',
  `Commit ${'0a1b2c3d4e'.repeat(4)}, mail a@example.com, call 555-0100`,
  'task-force-on-the-risk-assessment-2026 and sk-learn-pipeline-for-ranking-v2',
  'Bearer authentication; max_token=4096; see src/token.ts:12',
  'The token src/auth/token2.ts is parsed, and the secret base64-encoded',
  `A key starts with ${pem('BEGIN')} as a rule`,
])('prose stays as it is: %s', (text) => expect(redacted(text)).toBe(text));
