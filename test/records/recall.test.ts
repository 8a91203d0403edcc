import { expect, test } from 'vitest';
import { quarantine } from '../../src/records/commands/maintenance.ts';
import { recall } from '../../src/records/commands/recall.ts';
import { formatRecall } from '../../src/report/knowledge.ts';
import { answer, linted, project, wiki, worklog } from './support.ts';

const found = async ({ dir }, request) => (await recall(dir, request)).results.map(({ id }) => id);
const RECORDS = {
  'cents.md': wiki('Totals are in cents', 'Never round twice.', { sources: [{ resource: '../../src/cart/total.js' }] }),
  'cache.md': wiki('The cache', 'Recently, applyDiscount was memoised. See src/cart/total.js.', { tags: ['latency'] }),
  'cafe.md': wiki('Café orders', '注文は税込みです。 The centre is closed.'),
  'entry.md': worklog({ title: 'Mended the labels', evidence: ['src/shelf/label.js:12'] }),
};

test.each([
  [{ words: ['rounding', 'cents'] }, ['cents']],
  [{ words: ['how is the TOTAL rounded?'] }, ['cents', 'cache']],
  [{ words: ['caching'] }, ['cache']],
  [{ words: ['memo'] }, ['cache']],
  [{ words: ['discounts'] }, ['cache']],
  [{ words: ['latency'] }, ['cache']],
  [{ words: ['cafe'] }, ['cafe']],
  [{ words: ['税込み'] }, ['cafe']],
  [{ words: ['(.*'] }, []],
  [{ words: ['latancy'] }, ['cache']],
  [{ words: ['memoized'] }, ['cache']],
  [{ words: ['src/shelf/label.js:3'] }, ['entry']],
  [{ words: ['label.js'] }, ['entry']],
  [{ words: ['shelf/*.js'] }, ['entry']],
  [{ words: ['src/cart/'] }, ['cents', 'cache']],
  [{ types: ['worklog'] }, ['entry']],
  [{ paths: ['src/cart/total.js'] }, ['cents', 'cache']],
  [{ paths: ['src/shelf'] }, ['entry']],
  [{ paths: ['src/**/*.js'] }, ['cents', 'cache', 'entry']],
  [{ words: ['twice'], paths: ['src/cart'] }, ['cents']],
])('%j', async (request, ids) => expect(await found(project(RECORDS), request)).toEqual(ids));

test('among equal matches, trust and freshness decide, and what is stale is marked', async () => {
  const same = (fields) =>
    wiki('Cents', 'Round once.', { generated: { by: 'a/1', at: new Date().toISOString() }, ...fields });
  const folder = project({
    'a-stale.md': same({ stale_after: '2020-01-01' }),
    'b-human.md': same({ verified: { by: 'human:a' } }),
    'c-old.md': same({ generated: { by: 'a/1', at: '2020-01-01' } }),
    'd-new.md': same(),
    'e-machine.md': same({ verified: [{ by: 'process:a' }] }),
    'f-retired.md': same({ status: 'deprecated' }),
  });
  const result = answer(folder, 'recall', 'recall cents');
  expect(result.results.map(({ id }) => id)).toEqual([
    'b-human',
    'e-machine',
    'd-new',
    'c-old',
    'a-stale',
    'f-retired',
  ]);
  expect(formatRecall(result).match(/.*\n.*STALE/g)).toEqual([expect.stringContaining('a-stale.md')]);
});

test('a lesson that later work cites comes before one like it', async () => {
  const folder = project({
    'a.md': wiki('Cents', 'Round once.'),
    'b.md': wiki('Cents', 'Round once.'),
    'entry.md': worklog({ evidence: ['a'] }),
  });
  expect(await found(folder, { words: ['cents'] })).toEqual(['a', 'b', 'entry']);
});

test.each([300, 1000, 4000])('the answer fits a budget of %i characters, and shows the match', async (budget) => {
  const long = `${'Filler words.\n'.repeat(100)}The needle is here. ${'More words. '.repeat(100)}`;
  const { dir } = project(
    Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n}.md`, wiki(`Lesson ${n}`, long)])),
  );
  const result = await recall(dir, { words: ['needle'], budget });
  expect(formatRecall(result).length).toBeLessThanOrEqual(budget);
  expect(result.results[0].excerpt).toContain('needle');
  expect(result.results.length + result.omitted).toBe(30);
});

test('quarantine takes records out of recall, and can be undone one by one', async () => {
  const folder = project(RECORDS);
  const totals = () => found(folder, { words: ['total'] });
  folder.sh("agent-gate knowledge quarantine cents 'The cache' --reason 'Totals changed'");
  expect(await totals()).toEqual([]);
  folder.sh('agent-gate knowledge quarantine --undo cache');
  expect(await totals()).toEqual(['cache']);
  await expect(quarantine(folder.dir, ['cache'], { undo: true })).rejects.toThrow('not in quarantine');
  await quarantine(folder.dir, ['cache'], {});
  expect([await totals(), await linted(folder)]).toEqual([[], []]);
});

test("a record's text cannot command a terminal or a CI runner", () => {
  const folder = project({ 'a.md': wiki('Cents \u001b[2J', '::error::Cents\n##[group]') });
  const output = folder.sh('agent-gate recall cents');
  for (const command of ['\u001b', '::error', '##[']) expect(output).not.toContain(command);
});
