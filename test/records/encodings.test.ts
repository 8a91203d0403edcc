import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from '../../src/gate/check.ts';
import { sha256 } from '../../src/model/digest.ts';
import { confirm } from '../../src/records/commands/confirm.ts';
import { seal, verifySeals } from '../../src/records/commands/maintenance.ts';
import { knowledgeView } from '../../src/records/commands/provenance.ts';
import { library } from '../support/library.ts';
import { BUNDLE, inBundle, linted, places, project, wiki, worklog } from './support.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('a UTF-16 record is read, keeps its stored pin, and stays UTF-16 when it is confirmed', async () => {
  const source = utf16(wiki('Café', 'Text.'));
  const sources = [{ resource: '/a.md', sha256: sha256(source) }];
  const folder = project({ 'a.md': source, 'b.md': wiki('B', 'Text.', { sources }) });
  const { records } = (await knowledgeView(folder.dir)).graph;
  expect(records.map(({ title, stale }) => [title, stale])).toEqual([
    ['Café', undefined],
    ['B', undefined],
  ]);
  await confirm(folder.dir, { records: ['Café'] });
  expect(readFileSync(folder.path(`${BUNDLE}/a.md`), 'utf16le')).toMatch(/^\ufeff---\n[\s\S]*Café[\s\S]*verified/);
});

test('a record that cannot be decoded is reported with its line', async () => {
  expect(await linted(project({ 'a.md': Buffer.from(wiki('A', 'Café.'), 'latin1') }))).toEqual([
    'knowledge.invalid a.md:6',
  ]);
});

test('undecodable bytes do not pass for a sealed replacement character', async () => {
  const folder = project({ 'a.md': `${worklog()}\ufffd` });
  await seal(folder.dir);
  expect((await verifySeals(folder.dir)).verdict).toBe('pass');
  folder.write(`${BUNDLE}/a.md`, Buffer.from(`${worklog()}\xff`, 'latin1'));
  expect((await verifySeals(folder.dir)).faults).toMatchObject([{ path: `${BUNDLE}/a.md`, fault: 'changed' }]);
});

test('two confirmations at once are both kept', async () => {
  const folder = project({ 'a.md': wiki('A', 'Text.') });
  await Promise.all(['human:ann', 'human:bo'].map((by) => confirm(folder.dir, { records: ['A'], by })));
  expect(
    folder
      .read(`${BUNDLE}/a.md`)
      .match(/human:\w+/g)
      .sort(),
  ).toEqual(['human:ann', 'human:bo']);
});

test('a record that is too large is searched for credentials to its end, or reported as not searched', async () => {
  const filler = (mebibytes) => `${'word '.repeat(200)}\n`.repeat(1100 * mebibytes);
  const token = `ghp_${'aB3'.repeat(12)}`;
  const repo = library().write(inBundle({ 'a.md': wiki('A', filler(1) + token), 'b.md': wiki('B', filler(8)) }));
  expect(places(await check({ cwd: repo.dir, checkMode: 'static' })).sort()).toEqual([
    'knowledge.invalid a.md:1',
    'knowledge.invalid b.md:1',
    'record.secret a.md:1106',
    'record.secret b.md',
  ]);
});
