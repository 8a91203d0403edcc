import { expect, test } from 'vitest';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { confirm } from '../../src/records/commands/confirm.ts';
import { recall } from '../../src/records/commands/recall.ts';
import { show } from '../../src/records/commands/show.ts';
import { library } from '../support/library.ts';
import { BUNDLE, linted, project, wiki } from './support.ts';

const FEE = 'function fee(days) {\n  const rate = 25;\n  return days * rate;\n}\n';
const FILE = `// Fees.\n${FEE}exports.fee = fee;\n`;
const pin = ({ dir }, source) => addRecord(dir, { type: 'WikiEntry', title: 'Fee', sources: [source] });

async function sourceOf({ dir }) {
  const [{ path, lines, state }] = (await show(dir, 'Fee')).sources;
  return `${path}${lines ? `:${lines}` : ''} ${state}`;
}

test.each([
  ['an edit elsewhere', FILE.replace('Fees', 'Fines'), 'a.js:2-5 current', '2-5'],
  ['a move', `one();\ntwo();\n${FILE}`, 'a.js:4-7 current', '4-7'],
  ['indenting, and other line ends', FILE.replace(/^/gm, '  ').replaceAll('\n', '\r\n'), 'a.js:2-5 current', '2-5'],
  ['an edit', FILE.replace('25', '30'), 'a.js:2-5 changed', '2-5'],
  ['a move and a new line', `one();\n${FILE.replace('25;', '25;\n  check();')}`, 'a.js:2-5 changed', '3-7'],
])('pinned lines after %s', async (_, text, state, confirmed) => {
  const folder = project({}, { 'a.js': FILE });
  await pin(folder, 'a.js:2-5');
  expect(await sourceOf(folder.write('a.js', text))).toBe(state);
  await confirm(folder.dir, { records: ['Fee'] });
  expect([await sourceOf(folder), await linted(folder)]).toEqual([`a.js:${confirmed} current`, []]);
});

test.each([
  ['a.js:5-2', 'not a range'],
  ['a.js#L0-L2', 'not a range'],
  ['a.js:2-99', 'which has 6 lines'],
  ['blank.js:2-3', 'only blank lines'],
  ['binary:1-1', 'not in a text file'],
])('%s is refused', async (source, cause) => {
  const folder = project({}, { 'a.js': FILE, 'blank.js': 'a\n\n\nb\n', binary: 'a\0b' });
  await expect(pin(folder, source)).rejects.toThrow(cause);
});

test('lines that were typed into a record are pinned by confirm, and reported if they are no range', async () => {
  const typed = (lines) => wiki('Fee', '', { sources: [{ resource: '../../a.js', lines }] });
  const folder = project({ 'a.md': typed('2-5') }, { 'a.js': FILE });
  await confirm(folder.dir, { records: ['Fee'] });
  expect(await sourceOf(folder.write('a.js', `one();\n${FILE}`))).toBe('a.js:3-6 current');
  expect(await linted(folder.write(`${BUNDLE}/a.md`, typed('2 to 5')))).toEqual(['knowledge.value a.md:5']);
});

test('pinned lines are followed into another file', async () => {
  const repo = library({ 'a.js': FILE });
  await pin(repo, 'a.js#L2-L5');
  repo.commit().write({ 'a.js': "exports.fee = require('./b.js');\n", 'b.js': `${FEE}module.exports = fee;\n` });
  expect(await sourceOf(repo)).toBe('b.js:1-4 current');
  expect(await sourceOf(repo.commit())).toBe('b.js:1-4 current');
});

test('a pin follows renames, committed or not, and confirm writes the new path', async () => {
  const repo = library({ 'a.js': FILE });
  const { path } = await pin(repo, 'a.js');
  repo.commit().sh('git mv a.js b.js');
  repo.commit().append('b.js', '// More.\n').commit().sh('mv b.js "c d.js"');
  expect(await sourceOf(repo)).toBe('c d.js changed');
  expect((await recall(repo.dir, { paths: ['c d.js'] })).results).toHaveLength(1);
  expect((await confirm(repo.dir, { records: ['Fee'] })).notes).toEqual([expect.stringContaining('a.js has moved')]);
  expect(repo.read(path)).toContain('../c d.js');
  repo.commit().sh('rm "c d.js"');
  expect(await sourceOf(repo)).toBe('c d.js missing');
});

test('a pin follows a file that was renamed before its first commit', async () => {
  const repo = library().write('a.js', FILE);
  await pin(repo, 'a.js');
  repo.sh('mv a.js b.js');
  expect(await sourceOf(repo.commit())).toBe('b.js current');
});
