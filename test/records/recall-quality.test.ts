import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openRecords } from '../../src/records/commands/project-records.ts';
import { relevantLessons } from '../../src/records/search/lessons.ts';
import { search } from '../../src/records/search/search.ts';
import { scratch } from '../support/repo.ts';
import { HELD_OUT, KEYWORDS, TASKS, TUNING, UNRELATED_TASKS } from './recall-set/queries.ts';
import { RECORDS } from './recall-set/records.ts';
import { project } from './support.ts';

/** MiniSearch over titles and texts, with stemming, prefixes and fuzzy matching, and nothing of ours. */
function plainSearch(index) {
  const engine = new MiniSearch({ fields: ['title', 'body'], processTerm: (word) => stemmer(word.toLowerCase()) });
  engine.addAll(index.ofType('WikiEntry'));
  return (query) => engine.search(query, { prefix: true, fuzzy: 0.2, boost: { title: 2 } })[0]?.id;
}

async function rightFirst(queries, firstFor) {
  const firsts = await Promise.all(Object.values(queries).map(firstFor));
  return Object.keys(queries).filter((id, at) => id === firsts[at]).length;
}

test.each([
  ['tuning', TUNING, 25, 17],
  ['held-out', HELD_OUT, 20, 13],
  ['keyword', KEYWORDS, 30, 28],
])('the right one of 60 lessons comes first for most of the 30 %s queries', async (_, queries, ours, plain) => {
  const { index } = await openRecords(project(RECORDS).dir);
  const recalled = async (query) => {
    const { results } = await search(index, { words: [query], paths: [], types: [], budget: 1000 }, Date.now());
    return results[0]?.id;
  };
  expect([await rightFirst(queries, recalled), await rightFirst(queries, plainSearch(index))]).toEqual([ours, plain]);
});

test('a lesson is offered for a task that it bears on, and seldom for another', async () => {
  vi.stubEnv('XDG_CACHE_HOME', scratch().dir);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { dir } = project(RECORDS);
  const offered = async (task) => (await relevantLessons(dir, { words: [task] })).map(({ id }) => id);
  for (const [id, task] of Object.entries(TASKS)) expect(await offered(task), task).toContain(id);
  const unwanted = await Promise.all(UNRELATED_TASKS.map(offered));
  expect(unwanted.flat().length).toBeLessThanOrEqual(1);
});
