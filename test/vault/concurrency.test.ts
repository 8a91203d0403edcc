import { expect, test } from 'vitest';
import { library } from '../support/library.ts';
import { HIDDEN, hide, TESTS } from './support.ts';

const listed = (repo) => JSON.parse(repo.sh('agent-gate vault list --reveal --format json')).suites;

/** Stalls the first rename of a suite, while the lock goes stale and a second command runs from start to end. */
const STALL = `const fs = require('node:fs');
const { renameSync } = fs;
delete process.env.NODE_OPTIONS;
fs.renameSync = (from, to) => {
  fs.renameSync = renameSync;
  if (process.env.STALLED) return renameSync(from, to);
  process.env.STALLED = 'once';
  fs.utimesSync('.agent-gate.lock', 1, 1);
  require('node:child_process').execSync('agent-gate vault add fines test/second.test.js');
  return renameSync(from, to);
};`;

test('an add that stalls until its lock is taken over loses neither test', () => {
  const repo = hide(library());
  repo.write({ 'test/first.test.js': TESTS, 'test/second.test.js': TESTS, '../stall.cjs': STALL });
  repo.sh('agent-gate vault add fines test/first.test.js', { env: { NODE_OPTIONS: '-r ../stall.cjs' } });
  expect(listed(repo)[0].revealed.files).toEqual(['test/first.test.js', 'test/second.test.js', HIDDEN]);
  expect(repo.sh('ls -A . test .agent-gate/vault')).not.toMatch(/first|second|\.lock|\.tmp/);
});

test('an edit of a file that was replaced meanwhile keeps both versions', () => {
  const repo = hide(library()).write(HIDDEN, TESTS.replace('canary title', 'added meanwhile'));
  repo.write('../editor', `agent-gate vault add fines ${HIDDEN} && sed -i 's/canary title/edited/' "$1"\n`);
  const { status, stderr } = repo.run('agent-gate vault edit fines', { env: { EDITOR: 'sh ../editor' } });
  expect([status, stderr]).toEqual([2, expect.stringContaining('new suite "fines-edit-')]);
  const titles = listed(repo).map(({ name, revealed }) => `${name.slice(0, 10)}: ${revealed.tests[0].title}`);
  expect(titles.sort()).toEqual(['fines-edit: edited', 'fines: added meanwhile']);
});
