import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf } from '../../../src/model/digest.ts';
import { codeOf, findingCodes } from '../../../src/rules/codes.ts';

/** What goes into a code, said in the plainest way: line by line, with both files in memory. */
function editByLines(before, after) {
  const [old, now] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  const shared = Math.min(old.length, now.length);
  let [leading, trailing] = [0, 0];
  while (leading < shared && old[leading] === now[leading]) leading++;
  while (leading + trailing < shared && old.at(-1 - trailing) === now.at(-1 - trailing)) trailing++;
  const span = (lines) => lines.slice(Math.max(0, leading - 3), lines.length - Math.max(0, trailing - 3)).join('');
  return before.indexOf(span(old)) === before.lastIndexOf(span(old)) ? [span(old), span(now)] : [before, after];
}

async function expectStableCode(before, after) {
  const finding = { rule: 'test.changed', path: 'a.csv' };
  const [fork, head] = [before, after].map((text) => ({ bytes: async () => Buffer.from(text, 'latin1') }));
  const files = [{ path: 'a.csv', before: { kind: 'file' }, after: { kind: 'executable' } }];
  const codes = await findingCodes([finding], { files, fork, head });
  const content = digestOf(['file', 'executable', editByLines(before, after)]);
  expect(codes.get(finding)).toBe(codeOf({ ...finding, content }));
}

test('the code of an edit is the one that stored approvals hold', async () => {
  const part = fc.constantFrom('\n', 'a\n', 'a\n', 'b\n', 'a', 'c\r\n', '"\\', '\0\xe9\xb5');
  const text = (maxLength) => fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(''));
  const edit = fc.asyncProperty(text(12), text(3), text(3), text(12), (start, removed, added, end) =>
    expectStableCode(start + removed + end, start + added + end),
  );
  await fc.assert(edit, { seed: 1, numRuns: 5000 });
});

test('so is the code of an edit that is hashed in several pieces', async () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => `"${index}\xe9"\n`).join('');
  await expectStableCode(`${lines}a\n${lines}a\n${lines}`, `${lines}b\n${lines}b\n${lines}`);
});
