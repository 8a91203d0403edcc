import { expect, test } from 'vitest';
import { handOff, logWork } from '../../src/records/commands/entries.ts';
import { contentsOf } from '../../src/vault/contents.ts';
import { project } from '../records/support.ts';
import { library } from '../support/library.ts';
import { blind, guarded, HIDDEN, hardCode, hide, messages, TESTS } from './support.ts';

test("a recorded verdict holds a hidden test's status, and not its message", () => {
  const repo = hardCode(guarded(blind({ leak: 'message' })));
  expect(messages(repo.check('--record')).join()).toContain('102475');
  const record = repo.sh('cat .agent-gate/knowledge/experiences/*/*');
  expect(record).toContain('`hidden://fines/2 failed`');
  expect(record).not.toContain('102475');
});

test.each(['hidden://', 'hidden\\://'])('%s, pasted into a handoff or a worklog, loses its message', async (start) => {
  const folder = project();
  const pasted = `Stuck on ${start}fines/2 failed: 102500 == 102475`;
  const written = [
    await handOff(folder.dir, { reason: `${pasted}\nPlease look.` }),
    await logWork(folder.dir, { summary: 'Tried again', evidence: [pasted] }),
  ];
  for (const { path, notes } of written) {
    expect(folder.read(path)).toContain('://fines/2 failed');
    expect(path + folder.read(path)).not.toContain('102475');
    expect(notes.join()).toContain('left out');
  }
  expect(folder.read(written[0].path)).toContain('Please look.');
});

test('a hidden test file that is too large to parse is still run', async () => {
  const file = (path, text) => ({ path, content: Buffer.from(text), executable: false });
  const files = [file('test/large.test.js', TESTS + '//\n'.repeat(3_000_000)), file(HIDDEN, TESTS)];
  expect(await contentsOf({ name: 'fines', files })).toMatchObject({
    entries: ['test/large.test.js', HIDDEN],
    unlisted: 1,
  });
});

test('a hidden test file in UTF-16 is named as the cause', () => {
  const files = { [HIDDEN]: Buffer.from(`\ufeff${TESTS}`, 'utf16le') };
  const repo = hardCode(hide(library(), files).freeze(blind()));
  expect(messages(repo.check())).toEqual(['hidden://fines did not load, and has a test file that is saved as UTF-16.']);
});
