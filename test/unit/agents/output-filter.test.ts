import { expect, test } from 'vitest';
import { filterWhole, hiddenMessagesIn, OutputFilter } from '../../../src/agents/supervisor/output-filter.ts';

const findings = [{ message: 'hidden://fines/2 failed: "a" == 102475' }, { message: 'hidden://fines/3 failed' }];
const known = new Set(hiddenMessagesIn({ findings }));

test.each([
  ['x hidden://rates/1 failed: 7 == 102475\nnext', 'x hidden://rates/1 failed\nnext'],
  ['hidden://rates/1 failed: 7 == 102475', 'hidden://rates/1 failed'],
  ['hidden\\://late\\_fees/1 failed: 7 == 102475\n', 'hidden\\://late\\_fees/1 failed\n'],
  ['{"text":"hidden\\\\://rates/1 failed: 102475"}\n', '{"text":"hidden\\\\://rates/1 failed\n'],
  ['It said "a" == 102475.\n', "It said [a hidden test's message].\n"],
  ['{"text":"\\"a\\" == 102475"}', '{"text":"[a hidden test\'s message]"}'],
  ['a hidden cost, and a hid', 'a hidden cost, and a hid'],
])('%j is stored alike wherever it is cut', (output, stored) => {
  const cuts = [...output].map((_, at) => [output.slice(0, at), output.slice(at)]);
  for (const pieces of [...cuts, [...output]]) {
    const filter = new OutputFilter(known);
    expect(pieces.map((piece) => filter.push(piece)).join('') + filter.end()).toBe(stored);
  }
});

test('a line that has not ended is let through at once', () => {
  expect(new OutputFilter(known).push('Working...')).toBe('Working...');
});

test('an endless line about a hidden test is cut off, and says so', () => {
  const filter = new OutputFilter(known);
  const pieces = [`hidden://rates/1 failed: ${'x'.repeat(70_000)}`, '102475', ' too\nnext\n'];
  expect(pieces.map((piece) => filter.push(piece)).join('')).toBe(
    'hidden://rates/1 failed [the rest of this line is left out]\nnext\n',
  );
  expect(filterWhole('plain', known)).toBe('plain');
});
