import { expect, test } from 'vitest';
import { prepareScript } from '../../../src/setup/hooks/prepare-script.ts';

const script = prepareScript(true);

test.each([
  ['a comment before the last bracket', '{\n  "scripts": {\n    "a": "b" // why\n  }\n}\n'],
  ['a trailing comma', '{\n  /* "scripts": {} */\n  "name": "a",\n}\n'],
  ['tabs', '{\n\t"scripts": {\n\t\t"a": "b"\n\t}\n}'],
  ['a string that looks like a comment', '{ "homepage": "https://a.example/*", "scripts": {"a":"b"} }'],
])('a JSON file with %s is restored byte for byte', (_, text) => {
  const installed = script.install(text);
  expect(installed).toContain('agent-gate init --local');
  expect(script.remove(installed)).toBe(text);
});

test("an addition takes the file's indentation", () => {
  expect(script.install('{\n\t"name": "a"\n}\n')).toContain('"a",\n\t"scripts": {\n\t\t"prepare": ');
});

test('a syntax error is reported with its line', () => {
  expect(() => script.install('{\n  "a": 1\n  "b": 2\n}\n')).toThrow('package.json:3: This is not valid JSON');
});

test('a file that nests too deeply is refused', () => {
  expect(() => script.install('['.repeat(50_000))).toThrow('nested more than 100 levels');
});
