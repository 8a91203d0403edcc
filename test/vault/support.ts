import { generateX25519Identity } from 'age-encryption';
import { contract, library, SOURCE } from '../support/library.ts';

export const HIDDEN = 'test/secret.test.js';
export const SUITE = '.agent-gate/vault/fines.age';
export const KEY_FILE = '../home/.local/share/agent-gate/vault.key';
export const KEY = await generateX25519Identity();
/** No report, log or leftover file may hold one of these. */
export const SECRETS = /canary|102475|secret\.test/i;
export const NO_KEY = { env: { XDG_DATA_HOME: '/nonexistent' } };

export const withPreamble = (tests) => `const assert = require('node:assert/strict');
const { describe, test } = require('node:test');
const { fine } = require('../src/loans/fine.js');

${tests}
`;

export const TESTS = withPreamble(`test('canary title', () => {
  assert.equal(typeof fine(1), 'number');
});

test('canary of a long delay', () => {
  console.log('canary output');
  assert.equal(fine(4099), 102475);
});`);

export const blind = (settings, task, terms) => contract(terms, { blind: { suite: 'fines', ...settings }, ...task });

/** Writes the files, and moves them into the suite "fines". */
export function hide(repo, files = { [HIDDEN]: TESTS }, flags = '') {
  const paths = Object.keys(files).map((path) => `'${path}'`);
  repo.write({ ...files, [KEY_FILE]: KEY }).sh(`agent-gate vault add fines ${paths.join(' ')} ${flags}`);
  return repo;
}

/** The library, under a frozen contract with a hidden suite. */
export const guarded = (terms = blind(), files) => hide(library(files)).freeze(terms);

/** Passes the visible tests, and no more. */
export const hardCode = (repo) => repo.replace(SOURCE, '=> (daysLate', '=> daysLate === 2 ? 50 : (daysLate');

/** The files that hold a secret: in the repository, in HOME and in TMPDIR. */
export const leftovers = (repo) => repo.run('grep -rlaiE "canary|secret[._]test" ..').stdout;

export const messages = ({ findings }) => findings.map(({ message }) => message);
