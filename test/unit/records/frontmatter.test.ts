import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseRecord } from '../../../src/records/parsing/record.ts';
import { parseTime } from '../../../src/records/parsing/time.ts';
import { composeRecord, withFields } from '../../../src/records/writing/compose.ts';

const read = (text) => parseRecord('k/a.md', 'k', Buffer.from(text));
const PIECES = [
  ...'a b 0 1 12 010 1.5 1.10 1e3 1e+21 0x1F .5 .inf true Null é 日 😀 / . _ ( - ? : , # & * ! | > % @ ` ~ [ ] { } " \' \\ \\n << --- ...'.split(
    ' ',
  ),
  ...[' ', ' ', ': ', ', ', '- ', ' #', '\t', '\u00a0', '\u3000', '"a"', "'a'", 'k: ', '"k":', '[a]', '{ k: v }'],
];
const word = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(''));
const key = fc.constantFrom('a', 'b', 'c', 'd', 'true', 'constructor');
const value = fc.oneof(
  word,
  fc.constantFrom('', 'x', 'two words', '3'),
  fc.array(word, { maxLength: 2 }).map((items) => `[${items.join(', ')}]`),
  fc.tuple(key, word).map(([name, item]) => `{ ${name}: ${item} }`),
);
const line = fc
  .tuple(
    fc.constantFrom('', '', '', ' ', '  ', '  ', '    '),
    fc.constantFrom('k', 'k', 'k', '- ', '- k', ''),
    key,
    value,
  )
  .map(([indent, form, name, text]) => indent + form.replace('k', `${name}: `) + text);

test('what is written reads back the same, in YAML 1.1 too', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    word,
    fc.constantFrom('no', 'On', '1:30', '2026-01-01', '\n---\n'),
  );
  const fields = fc.record({
    title: text,
    list: fc.array(text),
    items: fc.array(fc.record({ on: text, n: fc.integer(), b: fc.boolean() })),
  });
  const roundTrip = (given) => {
    const written = composeRecord({ type: 'Note', ...given }, 'Text');
    expect(read(written).value.fields).toEqual({ type: 'Note', ...given });
    expect(parse(written.slice(0, -'---\n\nText\n'.length), { version: '1.1' })).toEqual({ type: 'Note', ...given });
  };
  fc.assert(fc.property(fields, roundTrip), { seed: 6, numRuns: 300 });
});

test('any bytes give a record or a problem with its line', () => {
  const noise = fc.oneof(
    fc.uint8Array(),
    fc.array(line).map((lines) => `---\ntype: A\n${lines.join('\n')}\n---\n`),
  );
  const holds = (bytes) => {
    const { value, problems } = read(bytes);
    expect(value ? value.lineOf(['a', 0, 'b']) : problems[0].line).toBeGreaterThan(0);
  };
  fc.assert(fc.property(noise, holds), { seed: 6, numRuns: 5000 });
});

test('setting a field leaves the other lines as they were typed', () => {
  const text = '---\ntype: Note # ours\ncode: 0012\ntags:\n- a\n\n- b\nexit_code: 0\n---\nAbove\n---\nBelow\n';
  expect(withFields(read(text).value, { tags: ['c'], status: 'draft' })).toBe(
    '---\ntype: Note # ours\ncode: 0012\ntags:\n  - c\nexit_code: 0\nstatus: draft\n---\nAbove\n---\nBelow\n',
  );
  expect(withFields(read('---\ntype: A\n---').value, { a: 1 })).toBe('---\ntype: A\na: 1\n---');
  expect(() => withFields(read('---\n{ type: Note }\n---\n').value, { status: 'draft' })).toThrow(
    'cannot be edited safely',
  );
});

test.each([
  ['2026-03-01', '2026-03-01T00:00:00.000Z'],
  ['2026/3/1', '2026-03-01T00:00:00.000Z'],
  ['2026-03-01 10:00', '2026-03-01T10:00:00.000Z'],
  ['2026-03-01T10:00:00.123456+0200', '2026-03-01T08:00:00.123Z'],
  ['2026-02-30', null],
  ['2026-13-01', null],
  ['01/02/2026', null],
])('the time %s', (written, meant) => expect(new Date(parseTime(written)).toJSON()).toBe(meant));
