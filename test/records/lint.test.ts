import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lint } from '../../src/gate/lint.ts';
import { BUNDLE, experience, linted, page, project, wiki } from './support.ts';

const note = (body, fields) => page({ type: 'Note', ...fields }, body);
const SOURCES = { sources: [{ id: 'spec', resource: 'https://example.com' }] };
const CHECK = { type: 'RunCheck', run: 'a', kind: 'tests', procedure: 'Run', result: 'Fine', status: 'pass' };
const HANDOFF = {
  type: 'Handoff',
  title: 'A',
  created_at: '2026-01-01',
  status: 'active',
  state: 'open',
  next_action: 'Go',
};

test.each([
  ['only a type', '---\ntype: Recipe\n---', []],
  ['saved on Windows', '\uFEFF--- \r\ntype: Recipe\r\n---\r\nText\r\n', []],
  ['a type named like a built-in property', '---\ntype: constructor\n__proto__: 1\n---\n', []],
  ['no frontmatter', '# Title\n', ['invalid a.md:1']],
  ['an empty file', '', ['invalid a.md:1']],
  ['frontmatter that never ends', '---\ntype: Note\n', ['invalid a.md:1']],
  ['empty frontmatter', '---\n---\n', ['invalid a.md:1']],
  ['a blank type', '---\ntype: " "\n---\n', ['invalid a.md:1']],
  ['a list for a type', '---\ntype: [A]\n---\n', ['invalid a.md:1']],
  ['a list for frontmatter', '---\n- a\n---\n', ['invalid a.md:2']],
  ['a key twice', '---\ntype: A\ntitle: B\ntype: C\n---\n', ['invalid a.md:4']],
  ['UTF-16', Buffer.from('\uFEFF---\ntype: A\n---\n', 'utf16le'), []],
  ['over the size limit', note('x'.repeat(1 << 20)), ['invalid a.md:1']],
  ['a built-in type, complete', page(CHECK), []],
  ['a blank required field', page({ ...CHECK, result: '' }), ['invalid a.md:1']],
  ['an unlisted value', page({ ...CHECK, status: 'passed' }), ['value a.md:7']],
  [
    'blank optionals and quoted numbers',
    page({ type: 'CadencePolicy', title: 'A', priority: '200', on_demand: 'false', description: '' }),
    [],
  ],
  ["wisk's handoff without its run", page(HANDOFF), ['invalid a.md:1']],
  [
    'a decided proposal of wisk 0.4, undecided',
    page({
      type: 'SkillProposal',
      title: 'A',
      target_skill: 'b',
      status: 'accepted',
      candidate_skill: 'c',
      validation: 'd',
      decided_at: '2026-01-01',
    }),
    ['invalid a.md:1'],
  ],
  ['an experience without text', experience().replace('Text.', ''), ['invalid a.md:1']],
  ['a later format', note('', { agent_gate: 2 }), ['invalid a.md:1']],
  ['a bare `verified`', note('', { verified: { by: 'human:a', at: '2026-01-01T00:00:00Z' } }), []],
  ['a source without a resource', note('', { sources: [{ id: 'a' }] }), ['value a.md:3']],
  ['a date that could be two', note('', { stale_after: '01/02/2026' }), ['value a.md:3']],
  ['a dangling reference', page({ ...CHECK, goal: 'goals/none' }), ['link a.md:8']],
  [
    'sound links',
    note(
      '[a](/a.md#top) [b](./sub/b%20c.md "T") [c](<sub/b c.md>) [d](sub/) [e](#x) [f](https://example.com/x.md) [g](mailto:a)',
    ),
    [],
  ],
  ['a link out of the project', note('[a](../../../../x.md)'), []],
  ['broken links', note('[a](/b.md)\n\n![b](b.png)\n\n[c]: sub/c.md'), ['link a.md:4', 'link a.md:6', 'link a.md:8']],
  ['links in code', note('`[a](b.md)`\n\n```\n[a](b.md) [^a]\n```\n\n    [a](b.md)\n\n<!-- [a](b.md) -->'), []],
  ['a link in a nested list, after code', note('``a`b`` and\n\n- a\n\n    - [b](b.md) `c`'), ['link a.md:8']],
  ['a citation of a source', note('So.[^spec]\n\n[^spec]: The spec', SOURCES), []],
  ['a citation of no source', note('So.[^sepc]\n\n[^sepc]: The spec', SOURCES), ['link a.md:5']],
  ['a plain footnote', note('So.[^aside]\n\n[^aside]: By the way'), []],
  ['a footnote without its note', note('So.[^1]'), ['link a.md:4']],
])('a record: %s', async (_, text, expected) => {
  const folder = project({ 'a.md': text, 'sub/b c.md': note('') });
  expect(await linted(folder)).toEqual(expected.map((finding) => `knowledge.${finding}`));
});

test.each([
  ['index.md', '---\nokf_version: "0.2"\n---\n# All\n', []],
  ['index.md', '---\ntype: Index\n---\n# All\n', ['invalid index.md:1']],
  ['sub/index.md', '---\nokf_version: "0.2"\n---\n# All\n', ['invalid sub/index.md:1']],
  ['index.md', '* [A](a.md)\n', ['invalid index.md:1', 'link index.md:1']],
  ['log.md', '---\ntype: Log\n---\n# Log\n## 2026-02-01\n```\n## code\n```\n## 2026-01-01\n', []],
  ['log.md', '# Log\n## 2026-01-01\n## 2026-02-01\n## 2026-02-30\n', ['invalid log.md:3', 'invalid log.md:4']],
])('%s holding %j', async (path, text, expected) => {
  expect(await linted(project({ [path]: text }))).toEqual(expected.map((finding) => `knowledge.${finding}`));
});

test('.okfignore leaves files out, and its last matching pattern decides', async () => {
  const names = [
    'README.md',
    'a/README.md',
    'Readme2.md',
    'vendor/a.md',
    'vendor/ours/a.md',
    'vendor/ours/tmp/a.md',
    'node_modules/a.md',
  ];
  const folder = project({
    ...Object.fromEntries(names.map((name) => [name, 'No frontmatter'])),
    '.okfignore': '\uFEFF# Not records\r\n/README*.md\r\nvendor  \r\n!vendor/ours\r\ntmp/\r\n',
  });
  expect(await linted(folder)).toEqual(
    ['Readme2.md', 'a/README.md', 'vendor/ours/a.md'].map((path) => `knowledge.invalid ${path}:1`),
  );
});

test.each([
  [{ required: ['serves'] }, {}, 1],
  [{ required: ['serves'] }, { serves: null }, 1],
  [{ required: ['serves'], properties: { serves: { type: ['integer', 'null'] } } }, { serves: null }, 0],
  [{ properties: { serves: { type: 'integer', minimum: 1 } } }, { serves: '4' }, 0],
  [{ properties: { serves: { type: 'integer', minimum: 1 } } }, { serves: 0 }, 1],
  [{ properties: { course: { enum: ['soup'] } } }, { course: 'fish' }, 1],
  [{ additionalProperties: false }, { title: 'A', agent_gate: 1 }, 0],
  [{ additionalProperties: false }, { serves: 1 }, 1],
  [{ $schema: 'https://json-schema.org/draft/2020-12/schema', dependentRequired: { a: ['b'] } }, { a: 1 }, 1],
  [{ $async: true, required: ['serves'] }, {}, 1],
  [{ type: 'banana' }, {}, 2],
  ['{ "type": ', {}, 2],
])("the user's schema %j on %j", async (schema, fields, faults) => {
  const folder = project(
    { 'a.md': page({ type: 'Recipe', ...fields }) },
    { '.agent-gate/schemas/Recipe.json': schema },
  );
  expect((await linted(folder)).map((finding) => finding.split(' ')[0])).toEqual(
    Array(faults).fill('knowledge.invalid'),
  );
});

test("configured bundles and wisk's are read, and one that is not there is named", async () => {
  const run = page({ type: 'LoopRun', title: 'A', status: 'open', task: 'B', run_spec: 'run-specs/work' });
  const files = {
    '.agent-gate/config.yaml': 'knowledge: [docs/okf, docs/typo]',
    'docs/okf/a.md': '',
    'docs/b.md': '',
    '.wisk/knowledge/a.md': run,
  };
  expect(await linted(project({}, files))).toEqual([
    'knowledge.invalid docs/okf/a.md:1',
    'knowledge.value .wisk/knowledge/a.md:4',
    'knowledge.link .agent-gate/config.yaml',
  ]);
});

test('two records with one id', async () => {
  const same = wiki('A', 'B', { id: 'same' });
  expect(await linted(project({ 'a.md': same, 'b.md': same }))).toEqual(['knowledge.value b.md:5']);
});

test('a path is judged within the bundle around it, wherever that lies', async () => {
  const folder = project({ 'sub/a.md': note('[b](/b.md)'), 'b.md': '' });
  folder.write({
    '../other/index.md': '---\nokf_version: "0.2"\n---\n# All\n',
    '../other/sub/a.md': note('[a](/index.md) [b](/b.md)'),
    'src/a.js': '',
  });
  expect(await linted(folder, `${BUNDLE}/sub/a.md`)).toEqual([]);
  expect(await linted(folder, BUNDLE)).toEqual(['knowledge.invalid b.md:1']);
  for (const path of ['../other', '../other/sub/a.md']) {
    expect(await linted(folder, path)).toEqual([`knowledge.link ${folder.path('../other/sub/a.md')}:4`]);
  }
  await expect(lint(folder.dir, ['src'])).rejects.toThrow('no Markdown record');
});

test('symbolic links are not followed', async () => {
  const folder = project({ 'a.md': note('') }, { '../outside/a.md': 'Not a record' });
  for (const [target, link] of [
    ['../outside/a.md', `${BUNDLE}/b.md`],
    ['../outside', `${BUNDLE}/c`],
  ]) {
    symlinkSync(folder.path(target), folder.path(link));
  }
  folder.write('.wisk/keep', '');
  symlinkSync(folder.path('../outside'), folder.path('.wisk/knowledge'));
  expect(await lint(folder.dir, [])).toMatchObject({ findings: [], notes: ['Read 2 files.'] });
});
