import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeLike } from '../../src/model/encode.ts';
import { replaceAtomically, WriteConflict, writeAtomically } from '../../src/system/atomic-write.ts';
import { withLock } from '../../src/system/lock.ts';
import { library } from '../support/library.ts';
import { scratch } from '../support/repo.ts';

test('a file is replaced only while it is as it was read', () => {
  const folder = scratch().write('a', 'theirs');
  for (const read of [Buffer.from('older'), undefined]) {
    expect(() => replaceAtomically(folder.path('a'), read, 'ours')).toThrow(WriteConflict);
  }
  expect(folder.read('a')).toBe('theirs');
  replaceAtomically(folder.path('a'), Buffer.from('theirs'), 'ours');
  expect([readdirSync(folder.dir), folder.read('a')]).toEqual([['a'], 'ours']);
});

test('git does not add the draft of a killed command, and the next write there clears it', () => {
  const killer = "require('node:fs').renameSync = () => process.kill(process.pid, 'SIGKILL');";
  const repo = library().write('../kill.cjs', killer);
  repo.run('agent-gate plan cart --goal Totals --scope src', { env: { NODE_OPTIONS: '-r ../kill.cjs' } });
  expect(repo.sh('find .agent-gate -type f')).toMatch(/cart\.yaml$/);
  expect(repo.sh('git add --all --force && git status --porcelain')).toBe('');
  writeAtomically(repo.path('.agent-gate/contracts/other.yaml'), '');
  expect(readdirSync(repo.path('.agent-gate/contracts'))).toEqual(['other.yaml']);
});

test("updates take turns, and take over a dead process's lock", async () => {
  const folder = scratch().write('count', '0');
  mkdirSync(folder.path('.agent-gate.lock'));
  utimesSync(folder.path('.agent-gate.lock'), 1, 1);
  const increment = async () => {
    const count = Number(folder.read('count'));
    await new Promise((resume) => setTimeout(resume, 5));
    folder.write('count', `${count + 1}`);
  };
  await withLock(folder.dir, increment);
  await Promise.all([1, 2, 3].map(() => withLock(folder.dir, increment)));
  expect([readdirSync(folder.dir), folder.read('count')]).toEqual([['count'], '4']);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['a byte order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('an edit keeps %s', (_, saved) => {
  expect(encodeLike(saved('café\n'), 'café\nthé\n')).toEqual(saved('café\nthé\n'));
});
