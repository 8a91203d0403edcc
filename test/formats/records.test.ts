// The files in records-1/ are as a release wrote them. They are never edited: every later release must open them.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answer, BUNDLE } from '../records/support.ts';
import { fix, library } from '../support/library.ts';

test('records, pins, seals and quarantines of version 1 keep their meaning', () => {
  const repo = library();
  cpSync(new URL('records-1', import.meta.url), repo.path(BUNDLE), { recursive: true });
  const titles = (records) => records.map(({ title }) => title);
  expect(repo.report('lint').findings).toEqual([]);
  expect(answer(repo, 'verify', 'knowledge verify')).toMatchObject({ verdict: 'pass', seals: 2, members: 3 });
  expect(answer(repo, 'status', 'status').handoffs).toMatchObject([{ summary: 'Which width?' }]);
  expect(titles(answer(repo, 'recall', 'recall fines cents euros').results)).toEqual([
    'Fines are in cents',
    'Rounding overcharged',
    'No day of grace',
  ]);
  expect(answer(repo, 'stale', 'knowledge stale').records).toEqual([]);
  expect(titles(answer(fix(repo), 'stale', 'knowledge stale').records)).toEqual([
    'Rounding overcharged',
    'Fines are in cents',
  ]);
});
