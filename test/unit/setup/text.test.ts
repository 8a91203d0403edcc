import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { block, wholeFile } from '../../../src/setup/files/stamped.ts';
import { entry } from '../../../src/setup/files/yaml-entry.ts';
import { prepareScript } from '../../../src/setup/hooks/prepare-script.ts';

const FILE = { path: 'settings.yml', purpose: '', wanted: true };
const VALUE = { runner: 'sh', stages: ['a'] };
const script = entry({ ...FILE, place: () => ['hook', 'scripts', 'gate'], value: VALUE });
const check = (property) => fc.assert(property, { seed: 7, numRuns: 300 });

function roundTrip(managed, text) {
  const installed = managed.install(text);
  expect([managed.standing(text), managed.standing(installed)]).toEqual(['absent', 'intact']);
  expect(managed.install(installed)).toBe(installed);
  expect(managed.remove(installed) ?? '').toBe(text);
  return installed;
}

test('an entry goes into any layout of settings, changes no other value, and comes out without a trace', () => {
  const leaf = fc.oneof(
    fc.string(),
    fc.constantFrom('two\nlines\n', null, true),
    fc.array(fc.string(), { maxLength: 2 }),
  );
  const some = (value) => fc.dictionary(fc.constantFrom('a', 'b c', '#'), value, { minKeys: 1, noNullPrototype: true });
  const hook = fc.record(
    { jobs: fc.array(some(leaf), { maxLength: 2 }), scripts: some(leaf) },
    { requiredKeys: ['jobs'] },
  );
  const data = fc.record({ first: leaf, hook, last: some(leaf) }, { requiredKeys: ['first'] });
  const layout = fc.constantFrom(
    (value) => stringify(value),
    (value) => `# Head\n---\n${stringify(value, { indent: 4, indentSeq: false })}\n# Foot`,
    (value) => stringify(value, { collectionStyle: 'flow' }),
    (value) => JSON.stringify(value),
    (value) => `${JSON.stringify(value, null, '\t')}\n`,
  );
  check(
    fc.property(data, layout, (value, write) => {
      const text = write(value);
      const before = parse(text);
      const expected = { ...before, hook: { ...before.hook, scripts: { ...before.hook?.scripts, gate: VALUE } } };
      expect(parse(roundTrip(script, text))).toEqual(expected);
    }),
  );
});

test.each(['', '# Only a comment\n', 'hook:\n', 'hook: # none yet\nother: 1\n', 'hook: {}\n'])(
  'an entry goes into %j',
  (text) => {
    expect(parse(script.install(text)).hook).toEqual({ scripts: { gate: VALUE } });
  },
);

test.each(['base: &b {a: 1}\nhook: *b\n', '- a list\n', 'hook: text\n', 'hook: [a]\n'])(
  'an entry is refused by %j',
  (text) => {
    expect(() => script.install(text)).toThrow(/Add this under hook\.scripts\.gate yourself/);
  },
);

test.each(['{}', '{"scripts":{"a":"b"}}', '{\n    "name": "a"\n}\n', '{ "scripts": { "prepare": "a \\"b\\"" } }'])(
  'the prepare script goes into %j',
  (text) =>
    expect(JSON.parse(roundTrip(prepareScript(true), text)).scripts.prepare).toContain('agent-gate init --local'),
);

test('a block leaves the lines around it as they were', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '#!/bin/sh', '$&', ' ') });
  check(
    fc.property(text, fc.constantFrom(undefined, /^(#!.*\n)?/), (around, after) => {
      expect(roundTrip(block({ ...FILE, content: 'echo $&\n', after }), around)).toContain('\necho $&\n');
    }),
  );
});

test('an edit is told from an older release, and a file without its stamp belongs to the user', () => {
  const [old, current] = ['#!/bin/sh\nold\n', '#!/bin/sh\nnew\n'].map((content) => wholeFile({ ...FILE, content }));
  const text = old.install();
  const standings = [text, `${text}more\n`, text.replace(/# agent-gate.*\n/, '')].map(current.standing);
  expect(standings).toEqual(['intact', 'edited', 'theirs']);
});

test("a block that lost its end takes none of the user's lines with it", () => {
  const ours = block({ ...FILE, content: 'ours\n', after: /^/ });
  const text = ours.install('theirs\n').replace('# agent-gate:end\n', '');
  expect(ours.standing(text)).toBe('edited');
  expect(ours.remove(text)).toContain('theirs\n');
});
