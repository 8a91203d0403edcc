// Functions that call each other multiply a script's commands.
import { expect, test } from 'vitest';
import { AT_ROOT } from '../../../src/config-diff/commands/call.ts';
import { callsOf } from '../../../src/config-diff/commands/shell-calls.ts';
import { LimitError } from '../../../src/config-diff/limits.ts';
import { Project } from '../../../src/config-diff/project.ts';
import { walkScript } from '../../../src/shell/walk.ts';

/** A call of `f0` leads to 2 ** `levels` calls of `work`. */
function doubling(levels) {
  const functions = Array.from({ length: levels }, (_, at) => `f${at}() { f${at + 1}; f${at + 1}; }\n`);
  return `${functions.join('')}f${levels}() { work; }\n`;
}
const programsIn = (script) => callsOf(script, AT_ROOT).map(({ words }) => words[0]);

test('every call of a function is followed', () => {
  expect(programsIn(`${doubling(2)}f0`)).toEqual(['work', 'work', 'work', 'work']);
});

test('a function that only supplies text is not followed', () => {
  expect(programsIn(`${doubling(40)}echo "$(f0)"\nnpm test`)).toEqual(['echo', 'npm']);
});

test('a function whose status an assignment keeps is followed', () => {
  expect(programsIn(`${doubling(1)}output=$(f0)`)).toEqual(['work', 'work']);
});

test('too many repeats are reported', () => {
  expect(() => programsIn(`${doubling(40)}f0`)).toThrow('repeated calls of its functions lead to more than 20,000');
});

test('past the limit, the walk costs no more than the script is long', () => {
  const { commands, repeatsTooMuch, canFail } = walkScript(`${doubling(40)}f0`, { mostRepeats: 100 });
  expect({ repeatsTooMuch, canFail }).toEqual({ repeatsTooMuch: true, canFail: true });
  expect(commands.length).toBeLessThan(300);
});

test('the first call of a function is no repeat', () => {
  expect(walkScript('run() { a; b; c; }\nrun', { mostRepeats: 0 }).repeatsTooMuch).toBe(false);
});

test('work that ends at a limit is reported each time, and done again only if its files have changed', async () => {
  let attempts = 0;
  const compute = async (project) => {
    attempts++;
    await project.has('run.sh');
    throw new LimitError('it is too long');
  };
  const attempt = (id) => new Project({ entry: async () => ({ id }) }).remember('past a limit', compute);
  for (const id of ['first', 'first', 'second']) await expect(attempt(id)).rejects.toThrow('it is too long');
  expect(attempts).toBe(2);
});
