// What the machine or git refuses, and what the user is then told.
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withRemedy } from '../../src/git/failure.ts';
import { messageOf } from '../../src/model/error.ts';
import { CONFIG, library } from '../support/library.ts';

test.skipIf(!existsSync('/dev/full'))('a result that cannot be written is exit 2', () => {
  const repo = library();
  for (const command of ['check --static', 'audit']) {
    const { status, stderr } = repo.run(`agent-gate ${command} > /dev/full`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('standard output: the disk is full (ENOSPC)')]);
  }
});

test('a result that is cut short is exit 2, and a reader that leaves is no error', () => {
  const repo = library();
  const cut = repo.run('ulimit -f 1; agent-gate report --static --head HEAD -o - > ../page.html');
  expect([cut.status, cut.stderr]).toEqual([2, expect.stringContaining('EFBIG')]);
  expect(repo.run('(agent-gate check --static; echo $? >&2) | true').stderr).toBe('0\n');
});

test('bad usage of a command that is no check prints no verdict', () => {
  const { status, stdout, stderr } = library().run('agent-gate status --day --format markdown');
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('error:')]);
});

test('a missing temporary folder and a damaged index come with a way out', () => {
  const repo = library();
  const { error } = repo.check('--static', { env: { TMPDIR: repo.path('../none') } });
  expect(error.message).toMatch(/in \S+none: there is no such file or folder \(ENOENT\)\. Set TMPDIR/);
  expect(repo.write('.git/index', 'damaged').check('--static').error.message).toContain('run `git reset`');
});

test('a Latin-1 policy on the base stops every change but the one that mends it', () => {
  const policy = 'mode: enforce\nprotected: [données/**]\n';
  const repo = library({ [CONFIG]: Buffer.from(policy, 'latin1') });
  expect(repo.check('--static').error.message).toContain(`${CONFIG}:2: This line is not valid UTF-8.`);
  expect(repo.write(CONFIG, policy).check('--static')).toMatchObject({ verdict: 'review', rules: ['gate.modified'] });
});

test.each([
  [{ code: 'EACCES', syscall: 'open', path: '/a' }, /^Could not open \/a: permission is denied \(EACCES\)\. Give/],
  [{ code: 'EROFS', syscall: 'mkdir', path: '/a' }, /^Could not create \/a: the file system is read-only/],
  [{ code: 'EDQUOT', syscall: 'rename', path: '/.a.tmp', dest: '/a' }, /^Could not write \/a: your disk quota/],
  [{ code: 'EMFILE', syscall: 'scandir', path: '/a' }, /^Could not list \/a: .*`ulimit -n 4096`/],
  [{ code: 'ECONNRESET', syscall: 'read' }, /^raw$/],
])('the system error %j is put into words', (fields, expected) => {
  expect(messageOf(Object.assign(new Error('raw'), fields))).toMatch(expected);
});

test.each([
  ["fatal: detected dubious ownership in repository at '/a'", 'as the owner'],
  ['error: open("a"): Permission denied\nerror: unable to index file \'a\'', 'Make that file readable'],
  ["fatal: Unable to create '/a/index.lock': File exists.", 'delete that lock file'],
  ['fatal: loose object 1234 (stored in a) is corrupt', '`git fsck`'],
  ['fatal: unable to write loose object file: No space left on device', 'set TMPDIR'],
  ["error: unknown option `sparse'\nusage: git add", 'upgrade git'],
])('git says %j', (stderr, wayOut) => {
  expect(withRemedy(stderr)).toContain(wayOut);
});
