// The stored index is updated from the changed records alone. These tests hold it to one that is built from all of them.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { seal } from '../../src/records/commands/maintenance.ts';
import { openRecords } from '../../src/records/commands/project-records.ts';
import { buildIndex } from '../../src/records/search/lesson-index/build.ts';
import { smallHash } from '../../src/records/search/lesson-index/format.ts';
import { LessonIndex } from '../../src/records/search/lesson-index/lesson-index.ts';
import { matchStoredWords } from '../../src/records/search/lesson-index/match-words.ts';
import { PartReader } from '../../src/records/search/lesson-index/parts.ts';
import { readFromIndex } from '../../src/records/search/lesson-index/read.ts';
import { relevantLessons } from '../../src/records/search/lessons.ts';
import { summariseWorklog } from '../../src/records/worklog/summary.ts';
import { userFolder } from '../../src/system/user-folder.ts';
import { scratch } from '../support/repo.ts';
import { BUNDLE, experience, page, project, wiki, worklog } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

const RECORDS = 30;
const WORDS = ['cents', 'refund', 'coupon', 'receipt', 'basket', 'invoice', 'ledger', 'voucher'];
const name = fc.nat(RECORDS - 1).map((n) => `r${n}`);
const word = fc.constantFrom(...WORDS);
/** The text of a record that names `other`, or undefined for one that is deleted. */
const recordText = fc.tuple(word, name, name).chain(([title, other, third]) =>
  fc.constantFrom(
    wiki(title, 'Text.', { paths: [`src/${title}.js`] }),
    wiki(title, `[More](/${other}.md)`),
    wiki(title, 'Text.', { sources: [{ resource: `/${other}.md` }] }),
    wiki(title, 'Text.', { based_on: [other], stale_after: '2020-01-01' }),
    wiki(title, 'Text.', { supersedes: other }),
    wiki(title, 'Text.', { superseded_by: other }),
    wiki(title, 'Text.', { contradicts: other }),
    wiki(title, 'Text.', { status: 'deprecated' }),
    page({ type: 'AgentSkill', title, status: 'active', derived_from: [other] }),
    experience({ title, paths: [`src/${title}.js`] }),
    experience({ title, run: other }),
    page({ type: 'Quarantine', records: [other] }),
    page({ type: 'Quarantine', records: [other], lifts: [third] }),
    page({ type: 'Dismissal', records: [other] }),
    page({
      type: 'Confirmation',
      confirms: other,
      stale_after: '2999-01-01',
      sources: [{ resource: `/${third}.md` }],
    }),
    page({ type: 'Handoff', title, status: 'active', task: 'T1' }),
    page({ type: 'LoopRun', title, status: 'open', run_spec: other }),
    worklog({ title, task: title, resumes: [other] }),
    'No frontmatter.',
    undefined,
  ),
);

/** All that searches can tell of an index. Ids differ from one index to the next, so lessons go by their path. */
function contentOf(index) {
  const byPath = (entries, describe) =>
    Object.fromEntries([...entries].map(([id, value]) => [index.cardOf(id).path, describe(value, id)]));
  const lessonOf = ({ score }, id) => {
    const { pins, ...card } = index.cardOf(id);
    return { card, pins: pins.map(({ path }) => path), worth: index.worthOf(id).toFixed(3), score: score.toFixed(6) };
  };
  return {
    count: index.count,
    lessons: byPath(matchStoredWords(index, WORDS), lessonOf),
    places: byPath(index.matchPlaces(['**']), (weight) => weight),
    worklog: index.worklog().summary,
  };
}

test.each([1, 11])('after each random edit, the updated index equals a new one (seed %i)', async (seed) => {
  vi.stubEnv('XDG_CACHE_HOME', scratch().dir);
  const first = fc.sample(recordText, { seed, numRuns: RECORDS });
  const folder = project(Object.fromEntries(first.map((text = '', n) => [`r${n}.md`, text])));
  const stored = () =>
    readFromIndex(
      folder.dir,
      (index) => ({ ...contentOf(index), build: index.main.first.build }),
      () => [],
    );
  const { build } = await stored();

  for (const [step, [id, text]] of fc.sample(fc.tuple(name, recordText), { seed, numRuns: 25 }).entries()) {
    if (step % 10 === 3) await seal(folder.dir);
    if (text === undefined) rmSync(join(folder.dir, BUNDLE, `${id}.md`), { force: true });
    else folder.write(`${BUNDLE}/${id}.md`, text);
    const { main, recent } = await buildIndex(folder.dir, '');
    const expected = contentOf(new LessonIndex(new PartReader(main), new PartReader(recent)));
    expect(await stored(), `${id}: ${text}`).toEqual({ ...expected, build });
  }
  expect((await stored()).worklog).toEqual(await summariseWorklog(await openRecords(folder.dir)));
});

test('an index whose text was altered is built again', async () => {
  vi.stubEnv('XDG_CACHE_HOME', scratch().dir);
  const { dir } = project({ 'cents.md': wiki('Cents', 'Round once.') });
  const texts = async () => (await relevantLessons(dir, { words: ['cents'] })).map(({ text }) => text);
  await texts();
  const file = join(userFolder('cache'), 'agent-gate/lessons', `${smallHash(dir)}-lessons`);
  const content = readFileSync(file, 'utf8');
  expect(content).toContain('Round once.');
  writeFileSync(file, content.replace('Round once.', 'Round more.'));
  expect(await texts()).toEqual(['Round once.']);
});
