// The files in records-1/ and records-1-research.json are as a release wrote them. They are never edited: every
// later release must open them.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { show } from '../../src/records/commands/show.ts';
import { unreadExperiences } from '../../src/records/learning/unread.ts';
import { answer, BUNDLE, linted, project } from '../records/support.ts';
import { fix, library } from '../support/library.ts';
import research from './records-1-research.json';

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

test('pinned lines, dismissals and research records of version 1 keep their meaning', async () => {
  const rate = 'function fine(days) {\n  const rate = 25;\n  return days * rate;\n}\n';
  const folder = project(research, { 'rate.js': rate });
  const standing = async (title) => (await show(folder.dir, title)).record;
  expect([await linted(folder), await unreadExperiences(folder.dir)]).toEqual([[], []]);
  expect((await standing('Charge by the week')).retracted.reason).toBe('superseded');
  expect((await standing('Fines shorten loans')).contradictedBy).toHaveLength(1);
  expect((await standing('No effect')).stale).toBeUndefined();
  folder.write('rate.js', rate.replace('25', '30'));
  expect((await standing('No effect')).stale).toEqual({ cause: 'changed', origin: 'rate.js', hops: 2 });
});
