import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDuration } from '../../../src/model/duration.ts';
import { parseYaml } from '../../../src/model/yaml.ts';

const laughs = ['a0: &a0 [x, x, x, x, x, x, x, x, x]']
  .concat(Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`))
  .join('\n');

const tenKeys = [...'abcdefghij'].map((key) => `${key}: 1`).join(', ');

test.each([
  ['a: 1\na: 2', 2, /Keep one/],
  ['a:\n\t- b', 2, /spaces/],
  ['a: 1\n---\nb: 2', 2, /several documents/],
  ['scope:\n  - src\n  - **/*.ts', 3, /needs quotes/],
  ['scope:\n  - src\n  - !src/generated', 3, /needs quotes/],
  ['scope:\n  - !src/generated\n\n  # Ours\n  - src', 2, /needs quotes/],
  ['a: 1\ntitle: Totals: in cents\nb: 2', 2, /not quoted/],
  ['a: 1\nb:2\nc: 3', 2, /space after the colon/],
  ['a: "C:\\src\\cart"', 1, /single quotes/],
  ['```yaml\na: 1\n```', 1, /Markdown fence/],
  ['a: 1\nb:\u00a02\nc: 3', 2, /no-break space/],
  ['a: &a [*a]', 1, /contains itself/],
  [Buffer.from('a: 1', 'utf16le').toString(), 1, /UTF-16/],
  [`a: ${'x'.repeat(1 << 20)}`, 1, /1 MiB/],
  ['['.repeat(100_000), 1, /nests deeper/],
  ['- '.repeat(50_000), 1, /nests deeper/],
  [laughs, 7, /aliases/],
  [`a: &a {${tenKeys}}\nc: [${'{<<: *a},'.repeat(1001)}]`, 2, /merges more than 10000 keys/],
  ['a: 1\nb: "open\nc: 2\nd: 3', 2, /closing/],
  ['a: 1\nb: \u001b[1mbold', 2, /colour codes/],
  ['1: a\n"1": b', 2, /Keep one/],
])('bad YAML is refused with its line and cause (%#)', (text, line, cause) => {
  const [problem] = parseYaml(text).problems;
  expect(problem.line).toBe(line);
  expect(`${problem.message} ${problem.remedy}`).toMatch(cause);
});

test('numbers keep their spelling, and merge keys work', () => {
  const { data } = parseYaml('base: &base { id: 1.10 }\nmore: { <<: *base, zip: 010, n: 7 }').value;
  expect(data.more).toEqual({ id: '1.10', zip: '010', n: 7 });
});

test.each([
  ['goal: "one\ntwo"\nlast: 1', { goal: 'one two' }, 3],
  ["tasks:\n  - desc: 'one\n  two\nthree'\nlast: 1", { tasks: [{ desc: 'one two three' }] }, 5],
  ['protected: [\na,\nb\n]\nlast: 1', { protected: ['a', 'b'] }, 5],
  ['tests:\n  frozen: [\n  a\n]\nlast: 1', { tests: { frozen: ['a'] } }, 5],
  ['goal: "one"# ours\nlast: 1', { goal: 'one' }, 2],
  ['base: &base{a: 1}\nlast: 1', { base: { a: 1 } }, 2],
  ['test: |\n  npm test\n\t\nlast: 1', { test: 'npm test\n' }, 4],
])('a layout that only version 1 of our formats allows is read: %j', (text, data, lastLine) => {
  const { value } = parseYaml(text);
  expect(value.data).toEqual({ ...data, last: 1 });
  expect(value.lineOf(['last'])).toBe(lastLine);
});

test('a written key wins over a merged one, and an earlier merged one over a later', () => {
  const text = 'a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc: { x: 3, <<: [*a, *b], "<<": 4 }';
  expect(parseYaml(text).value.data.c).toEqual({ x: 3, y: 1, z: 2, '<<': 4 });
});

test.each([
  [[], 2],
  [['tasks', 0, 'scope', 1], 8],
  [['tasks', 1, 'id'], 11],
  [['tasks', 1, 'missing'], 11],
  [['tasks', 2, 'id'], 13],
])('%j is on line %i', (pointer, line) => {
  const first = '- &one\n  id: scope\n  scope: [\n    a,\n    b\n  ]\n';
  const text = `# Ours\ngoal: tasks\ntasks:\n${first}\n- { id: T2 }\n- <<: *one\n  id: T3\n`;
  expect(parseYaml(text).value.lineOf(pointer)).toBe(line);
});

test('no text makes the reader throw', () => {
  const pieces = fc.constantFrom(...'a|: |- |\n|  |[|]|{|}|,|&x |*x|!|!!set |<<|? |"|\'|#|---|>|%|\t|1'.split('|'));
  const readable = (parts) => {
    const { value, problems } = parseYaml(parts.join(''));
    expect(value ? value.lineOf(['a', 0]) : problems[0].line).toBeGreaterThan(0);
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 25 }), readable), { seed: 1, numRuns: 2000 });
});

test.each([
  [90, 90_000],
  ['90', 90_000],
  ['1.5m', 90_000],
  ['10 Minutes', 600_000],
  ['1h30m', 5_400_000],
  ['500ms', 500],
  ['1h30', undefined],
  ['1:30', undefined],
  ['0', undefined],
  ['-5s', undefined],
  ['30d', undefined],
  ['soon', undefined],
])('the duration %j', (written, milliseconds) => {
  expect(parseDuration(written)).toBe(milliseconds);
});
