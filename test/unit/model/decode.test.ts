import { expect, test } from 'vitest';
import { decode, toExactText, toText, undecodableLine } from '../../../src/model/decode.ts';

const TEXT = 'prix: 10 €\r\nété\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16, little-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s is decoded', (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
  expect(toExactText(bytes, 'a.yaml')).toBe('prix: 10 €\nété\n');
});

test('only toText takes a lone CR for the end of a line', () => {
  expect(decode(Buffer.from('a\rb'))).toBe('a\rb');
  expect(toText(Buffer.from('a\rb'))).toBe('a\nb');
});

test('Latin-1 is reported with its file and line', () => {
  const bytes = Buffer.from('a: 1\r\nb: données\n', 'latin1');
  expect(undecodableLine(bytes)).toBe(2);
  expect(() => toExactText(bytes, 'a.yaml')).toThrow('a.yaml:2: This line is not valid UTF-8.');
});

test('a replacement character that the file really holds is no fault', () => {
  expect(undecodableLine(Buffer.from('a: \uFFFD\n'))).toBeUndefined();
});
