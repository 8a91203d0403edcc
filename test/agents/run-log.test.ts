import { expect, test } from 'vitest';
import { RunLog } from '../../src/agents/supervisor/run-log.ts';
import { scratch } from '../support/repo.ts';

test('of a very long output, the start and the end are stored, and the gap is named', () => {
  const folder = scratch();
  const turn = new RunLog(folder.path('run.log'), () => {}).openTurn(folder.path('turn/output.log'));
  for (const letter of 'abcdefghijkl') turn.write(letter.repeat(1 << 20), 'stdout');
  turn.close();
  const letters = folder.read('turn/output.log').replace(/([a-l])\1{4095}/g, '$1');
  expect(letters.replace(/([a-l])\1{255}/g, '$1')).toMatch(/^abcdefgh\n.*\n.* 3145728 characters are left out\]\nl$/);
});

test('a log that cannot be written is reported once, and stops nothing', () => {
  const folder = scratch().write('file', '');
  const warnings = [];
  const log = new RunLog(folder.path('file/run.log'), (text) => warnings.push(text));
  log.tell('one');
  log.tell('two');
  expect(warnings).toEqual([expect.stringContaining('could not be stored')]);
});
