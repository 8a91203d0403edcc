import { expect, test } from 'vitest';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { confirm } from '../../src/records/commands/confirm.ts';
import { knowledgeView } from '../../src/records/commands/provenance.ts';
import { prune } from '../../src/records/commands/prune.ts';
import { answer, BUNDLE, linted, page, project, wiki } from './support.ts';

async function chain(first = 'WikiEntry') {
  const folder = project({}, { 'a.js': 'one\n' });
  const add = (type, title, source) => addRecord(folder.dir, { type, title, sources: [source] });
  const records = [
    await add(first, 'First', 'a.js:1'),
    await add('Finding', 'Second', 'First'),
    await add('Decision', 'Third', 'Second'),
  ];
  return { folder, records };
}

async function stale({ dir }) {
  const { records } = (await knowledgeView(dir)).graph;
  return Object.fromEntries(
    records
      .filter((one) => one.stale)
      .map(({ title, stale, stability }) => [title, [stale.cause, stale.hops, stability]]),
  );
}

test('staleness spreads, falling by 0.8 a hop, and is never written back', async () => {
  const { folder, records } = await chain();
  const texts = records.map(({ path }) => folder.read(path));
  expect(await stale(folder.write('a.js', 'one\r\n'))).toEqual({});
  expect(await stale(folder.write('a.js', 'two\n'))).toEqual({
    First: ['changed', 1, 0.24],
    Second: ['changed', 2, 0.192],
    Third: ['changed', 3, 0.256],
  });
  expect(answer(folder, 'stale', 'knowledge stale').records.map(({ title }) => title)).toEqual([
    'First',
    'Second',
    'Third',
  ]);
  expect(records.map(({ path }) => folder.read(path))).toEqual(texts);
  expect(await stale(folder.write('a.js', 'one\n'))).toEqual({});
});

test('confirming a record frees those that rest on it, and rewording it does not', async () => {
  const { folder, records } = await chain();
  folder.write('a.js', 'two\n').sh('agent-gate knowledge confirm First --by human:reviewer');
  expect(await stale(folder)).toEqual({});
  expect((await knowledgeView(folder.dir)).graph.records.find(({ title }) => title === 'First')).toMatchObject({
    tier: 'human-reviewed',
    stability: 0.8,
  });
  expect(Object.keys(await stale(folder.append(records[0].path, 'Not so.\n'))).sort()).toEqual(['Second', 'Third']);
});

test('history is confirmed by a record of its own', async () => {
  const { folder, records } = await chain('Experience');
  const text = folder.write('a.js', 'two\n').read(records[0].path);
  await confirm(folder.dir, { records: [records[0].path] });
  expect([await stale(folder), folder.read(records[0].path), await linted(folder)]).toEqual([{}, text, []]);
  expect((await stale(folder.write('a.js', 'three\n'))).First).toEqual(['changed', 1, 0.64]);
});

test('a source that is gone cannot be confirmed', async () => {
  const { folder } = await chain();
  folder.sh('rm a.js');
  expect((await stale(folder)).First[0]).toBe('missing');
  await expect(confirm(folder.dir, { records: ['First'] })).rejects.toThrow(/md:7: The source a.js is gone/);
});

test('stale_after counts, through sources without pins and round a cycle', async () => {
  const folder = project({
    'a.md': wiki('A', '', { stale_after: '2020-01-01', sources: [{ resource: 'sub/b.md' }] }).replaceAll('\n', '\r\n'),
    'sub/b.md': wiki('B', '', { sources: [{ resource: 'a.md' }, { resource: 'all orders of 2025' }] }),
    'c.md': wiki('C', '', { stale_after: '2999-01-01' }),
  });
  expect(await stale(folder)).toEqual({ A: ['expired', 1, 0.24], B: ['expired', 2, 0.192] });
  await expect(confirm(folder.dir, { records: ['a'] })).rejects.toThrow('--until');
  await confirm(folder.dir, { records: ['a'], until: '2999-01-01' });
  expect(await stale(folder)).toEqual({});
  expect(folder.read(`${BUNDLE}/a.md`)).not.toMatch(/[^\r]\n/);
});

test('a pin cannot make the gate read outside the project', async () => {
  const sources = ['../../../home/.gitconfig', '/../../../home/.gitconfig', '../../home/.gitconfig'].map(
    (resource) => ({ resource, sha256: '0' }),
  );
  const folder = project({ 'a.md': wiki('A', '', { sources }) });
  folder.sh('ln -s ../home home');
  expect((await knowledgeView(folder.dir)).graph.files).toEqual([{ path: 'home/.gitconfig', state: 'missing' }]);
});

test('the graph is Mermaid, in which titles stay text', () => {
  const folder = project(
    { 'a.md': wiki('Say "hi" <b>]', '', { sources: [{ resource: '../../a.js', sha256: '0' }] }) },
    { 'a.js': '' },
  );
  expect(folder.sh('agent-gate knowledge graph').split('\n').slice(0, 4)).toEqual([
    'flowchart LR',
    '  n0[/"a.js (changed)"/]:::stale',
    '  n1["Say #34;hi#34; #60;b#62;#93; (stale)"]:::stale',
    '  n0 -.-> n1',
  ]);
  expect(answer(folder, 'graph', 'knowledge graph').edges).toEqual([
    { from: 'a.js', to: `${BUNDLE}/a.md`, stale: true },
  ]);
});

test('prune lists near-duplicates and dead records, and deletes nothing', async () => {
  const words = 'Fines are kept in whole cents and rounded once, when the receipt is printed.';
  const folder = project({
    'a.md': wiki('Cents', words),
    'b.md': wiki('In cents', words.replace('printed', 'made')),
    'c.md': wiki('Shelves', 'Labels are printed in capitals.', { status: 'deprecated' }),
    'd.md': wiki('Loans', 'Three weeks.', { status: 'deprecated' }),
    'e.md': page({ type: 'Decision', title: 'Cents', sources: [{ resource: 'd.md' }] }, words),
    'f.md': wiki('Old', 'Of a file that left.', { sources: [{ resource: '../../gone.js', sha256: '0' }] }),
  });
  const { duplicates, dead } = answer(folder, 'prune', 'knowledge prune');
  expect(duplicates).toMatchObject([{ path: `${BUNDLE}/b.md`, of: `${BUNDLE}/a.md` }]);
  expect(dead.map(({ path }) => path)).toEqual([`${BUNDLE}/c.md`, `${BUNDLE}/f.md`]);
  expect(await prune(folder.dir)).toMatchObject({ duplicates, dead });
});
