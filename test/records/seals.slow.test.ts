import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { logWork } from '../../src/records/commands/entries.ts';
import { seal, verifySeals } from '../../src/records/commands/maintenance.ts';
import { knowledgeView } from '../../src/records/commands/provenance.ts';
import { diskStore } from '../../src/records/storage/file-store.ts';
import { library } from '../support/library.ts';
import { killedAt } from '../support/tools.ts';
import { answer, BUNDLE, experience, inBundle, linted, project, wiki, worklog } from './support.ts';

test.each([
  ['an edit', (folder) => folder.append(`${BUNDLE}/a.md`, '\n'), ['changed a']],
  [
    'a deletion and an edit',
    (folder) => folder.write(`${BUNDLE}/b.md`, '').sh(`rm ${BUNDLE}/a.md`),
    ['missing a', 'changed b'],
  ],
  ['an earlier seal removed', (folder, [first]) => folder.sh(`rm ${first} ${BUNDLE}/a.md`), ['missing first']],
  ['an earlier seal reworded', (folder, [first]) => folder.append(first, 'More.'), ['changed first']],
  [
    'a member struck from the last seal',
    (folder, [, last]) => folder.write(last, folder.read(last).replace(/.*c\.md"\n/, '')),
    ['changed last'],
  ],
  ['the last seal made unreadable', (folder, [, last]) => folder.write(last, ''), ['changed last']],
  ['other line ends', (folder) => folder.replace(`${BUNDLE}/a.md`, '\n', '\r\n'), []],
  ['a move', (folder) => folder.sh(`mv ${BUNDLE}/a.md ${BUNDLE}/z.md`), []],
  ['an edited lesson', (folder) => folder.append(`${BUNDLE}/lesson.md`, 'More.'), []],
])('verify after %s', async (_, act, expected) => {
  const folder = project({ 'a.md': worklog(), 'b.md': experience(), 'lesson.md': wiki('A', 'B') });
  const [first] = (await seal(folder.dir)).seals;
  const [last] = (await seal(folder.write(`${BUNDLE}/c.md`, worklog({ task: 'T2' })).dir)).seals;
  act(folder, [first, last]);
  const name = (path) => ({ [first]: 'first', [last]: 'last' })[path] ?? path.slice(BUNDLE.length + 1, -3);
  expect((await verifySeals(folder.dir)).faults.map(({ fault, path }) => `${fault} ${name(path)}`)).toEqual(expected);
});

test('many records are sealed in a chain, once', async () => {
  const folder = project(
    Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`${n}.md`, worklog({ task: `T${n}` })])),
  );
  expect(folder.sh('agent-gate knowledge seal')).toContain('Sealed 1001 records.');
  expect(await seal(folder.dir)).toEqual({ members: 0, seals: [] });
  expect(answer(folder, 'verify', 'knowledge verify')).toMatchObject({
    verdict: 'pass',
    seals: 2,
    members: 1001,
    unsealed: 0,
  });
  const { status, output } = folder.append(`${BUNDLE}/7.md`, '.').run('agent-gate knowledge verify');
  expect([status, output]).toEqual([1, expect.stringContaining(`changed  ${BUNDLE}/7.md`)]);
});

test('50 branches that each log, record and seal merge in any order', async () => {
  const repo = library(inBundle({ 'unsealed.md': worklog() }));
  const branches = Array.from({ length: 50 }, (_, n) => `b${n}`);
  for (const branch of branches) {
    repo.sh(`git checkout -qb ${branch} main`);
    await logWork(repo.dir, { summary: 'The same words', task: 'T1' });
    await addRecord(repo.dir, { type: 'Experience', title: 'The same words' });
    await addRecord(repo.dir, { type: 'WikiEntry', title: 'The same words', sources: ['README.md'] });
    await seal(repo.dir);
    repo.commit();
  }
  const [shuffled] = fc.sample(fc.shuffledSubarray(branches, { minLength: 50 }), { seed: 6, numRuns: 1 });
  repo.sh(`git checkout -qb all main && for b in ${shuffled.join(' ')}; do git merge -q --no-edit $b || exit 1; done`);
  await logWork(repo.dir, { summary: 'Merged' });
  const { seals } = await seal(repo.dir);
  expect(repo.read(seals[0]).match(/ {2}\.agent-gate\/knowledge\/seals\//g)).toHaveLength(50);
  expect(await verifySeals(repo.dir)).toMatchObject({ verdict: 'pass', seals: 51, members: 102, unsealed: 0 });
  expect([await linted(repo), repo.check('--static').rules]).toEqual([[], []]);
});

test('20 writers at once lose nothing', async () => {
  const repo = library();
  const numbers = Array.from({ length: 20 }, (_, n) => `${n}`);
  repo.sh(`for n in ${numbers.join(' ')}; do agent-gate log 'The same words' --task $n & done; wait`);
  expect((await knowledgeView(repo.dir)).worklog.map(({ task }) => task).sort()).toEqual(numbers.sort());
  expect(await linted(repo)).toEqual([]);
});

test("another writer's draft folder, which may vanish, is not entered", async () => {
  const repo = library().write({ 'notes/a.md': '', 'notes/.agent-gate.1.2.tmp/b.md': '' });
  expect(await diskStore(repo.dir).list('notes')).toEqual(['notes/a.md']);
});

test('a killed `log` leaves a whole entry or none', async () => {
  const repo = library();
  let step = 0;
  while (repo.run(`agent-gate log 'Step ${++step}'`, { env: killedAt(step) }).status !== 0)
    expect(await linted(repo)).toEqual([]);
  expect(step).toBeGreaterThan(3);
  expect((await knowledgeView(repo.dir)).worklog.at(-1).summary).toBe(`Step ${step}`);
});
