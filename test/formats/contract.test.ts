// The files in contract-1/ are as a release wrote them. They are never edited: every later release must open them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONFIG, CONTRACT, fix, LOCK, library, SPEC } from '../support/library.ts';

const stored = (name) => readFileSync(new URL(`contract-1/${name}`, import.meta.url), 'utf8');

test('a policy, a contract and a lock of version 1 still govern', () => {
  const repo = library({ [CONFIG]: stored('config.yaml') });
  repo.write({ [CONTRACT]: stored('task.yaml'), [LOCK]: stored('task.lock') }).commit();
  expect(fix(repo).check()).toMatchObject({ verdict: 'pass', done: true });
  expect(repo.append(SPEC, '\n').write('migrations/1.sql', '').check('--static').rules).toEqual([
    'gate.modified',
    'scope.outside',
    'test.frozen',
  ]);
});
