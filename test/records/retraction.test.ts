import { expect, test } from 'vitest';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { confirm } from '../../src/records/commands/confirm.ts';
import { quarantine, seal } from '../../src/records/commands/maintenance.ts';
import { knowledgeView } from '../../src/records/commands/provenance.ts';
import { prune } from '../../src/records/commands/prune.ts';
import { recall } from '../../src/records/commands/recall.ts';
import { show } from '../../src/records/commands/show.ts';
import { formatMermaid, formatRecall } from '../../src/report/knowledge.ts';
import { formatRecordDetail } from '../../src/report/record-detail.ts';
import { BUNDLE, expectShape, experience, linted, page, project, wiki, worklog } from './support.ts';

const citing = (...names) => ({ sources: names.map((name) => ({ resource: `${name}.md` })) });
const chain = () =>
  project({
    'first.md': experience({ title: 'Redis lost the basket' }),
    'second.md': wiki('Persist baskets', 'Text.', citing('first')),
    'third.md': wiki('Back up', 'Text.', { evidence: ['second'] }),
  });
const replace = (fields) => (folder) =>
  folder.write(`${BUNDLE}/new.md`, page({ type: 'Decision', title: 'New', ...fields }));
const staleness = async ({ dir }, name) => (await show(dir, name)).record.stale;

test.each([
  ['quarantined', ({ dir }) => quarantine(dir, ['first'], {})],
  ['seal-broken', (folder) => seal(folder.dir).then(() => folder.append(`${BUNDLE}/first.md`, 'More.\n'))],
  ['superseded', replace({ supersedes: 'first' })],
  ['deprecated', (folder) => folder.replace(`${BUNDLE}/first.md`, 'success', 'deprecated')],
])('a %s record is marked, and makes what rests on it stale', async (reason, retract) => {
  const folder = chain();
  await retract(folder);
  expect(await staleness(folder, 'third')).toEqual({
    cause: 'retracted',
    reason,
    origin: `${BUNDLE}/first.md`,
    hops: 2,
  });
  const detail = expectShape('show', await show(folder.dir, 'first'));
  expect(detail.dependants.map(({ id, hops }) => `${id} ${hops}`)).toEqual(['second 1', 'third 2']);
  expect(formatRecordDetail(detail).toLowerCase()).toContain(reason.replace('-', ' '));
  expect(detail.text === undefined).toBe(reason === 'quarantined');
  expect(formatMermaid((await knowledgeView(folder.dir)).graph)).toContain(`Redis lost the basket (${reason})`);
  const recalled = expectShape('recall', await recall(folder.dir, { words: ['redis'], types: ['experience'] }));
  expect(recalled.results.map(({ retracted }) => retracted.reason)).toEqual(reason === 'quarantined' ? [] : [reason]);
});

test('a lesson can be confirmed in spite of a retired source, but not of a quarantined one', async () => {
  const folder = replace({ supersedes: 'first', ...citing('first') })(chain());
  expect(await staleness(folder, 'new')).toBeUndefined();
  await confirm(folder.dir, { records: ['second'] });
  expect([await staleness(folder, 'third'), await linted(folder)]).toEqual([undefined, []]);
  await quarantine(folder.dir, ['first'], {});
  expect(await staleness(folder, 'second')).toMatchObject({ reason: 'quarantined' });
  await expect(confirm(folder.dir, { records: ['second'] })).rejects.toThrow('which is quarantined');
});

test('a record that is only proposed, or is in quarantine, supersedes nothing', async () => {
  const folder = replace({ supersedes: 'first', status: 'proposed' })(chain());
  expect(await staleness(folder, 'second')).toBeUndefined();
  await quarantine(replace({ supersedes: 'first' })(folder).dir, ['new'], {});
  expect(await staleness(folder, 'second')).toBeUndefined();
});

test('a research chain goes stale with its data, and a contradiction is shown', async () => {
  const folder = project({}, { 'orders.csv': '1\n' });
  const add = (type, title, fields, sources) => addRecord(folder.dir, { type, title, fields, sources });
  await add('Hypothesis', 'Coupons raise sales');
  await add('Dataset', 'Orders', { version: '1' }, ['orders.csv']);
  await add('Execution', 'Regression', { command: 'python fit.py', exit_code: '0', used: 'Orders' });
  const finding = await add('Finding', 'No effect', { generated_by: 'Regression', contradicts: 'Coupons raise sales' });
  expect(await linted(folder)).toEqual([]);
  expect(formatRecall(await recall(folder.dir, { words: ['coupons'] }))).toContain(`CONTRADICTED by ${finding.path}`);
  expect(await staleness(folder.write('orders.csv', '2\n'), 'No effect')).toMatchObject({
    origin: 'orders.csv',
    hops: 3,
  });
  expect((await recall(folder.dir, { words: ['orders.csv'], types: ['Finding'] })).results).toHaveLength(1);
  await expect(recall(folder.dir, { types: ['Findng'] })).rejects.toThrow('Finding');
});

test('prune --apply retires plain duplicates, keeps their paths findable, and deletes nothing', async () => {
  const words = 'Fines are kept in whole cents and rounded once, when the receipt is printed at the desk for 2 loans.';
  const folder = project({
    'a.md': wiki('Cents', words),
    'b.md': wiki('In cents', words, { sources: [{ resource: '../../src/fine.js' }] }),
    'c.md': wiki('Cents', words.replace('are kept', 'are never kept')),
    'd.md': wiki('Cents', words.replace('2', '3')),
    'e.md': worklog(),
    'f.md': worklog(),
  });
  const retired = async () => {
    const { duplicates } = expectShape('prune', await prune(folder.dir, { apply: true }));
    return duplicates.map((duplicate) => `${duplicate.path.at(-4)} ${duplicate.retired}`);
  };
  expect(await retired()).toEqual(['b true', 'c false', 'd false', 'f false']);
  expect((await show(folder.dir, 'b')).record.retracted).toEqual({ reason: 'superseded', by: `${BUNDLE}/a.md` });
  expect((await recall(folder.dir, { paths: ['src/fine.js'] })).results.map(({ id }) => id)).toEqual(['a', 'b']);
  expect([await retired(), await linted(folder)]).toEqual([['c false', 'd false', 'f false'], []]);
});
