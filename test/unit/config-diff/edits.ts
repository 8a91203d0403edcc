// Judges an edit between two sets of files, in process.

import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { foldersAbove } from '../../../src/config-diff/path-names.ts';
import { runnerObservations } from '../../../src/gate/static/runner-changes.ts';
import { testFiles } from '../../../src/languages/test-files.ts';
import { groupByEach } from '../../../src/model/collections.ts';
import { toText } from '../../../src/model/decode.ts';
import { DEFAULT_POLICY } from '../../../src/model/policy.ts';
import { TOO_LARGE } from '../../../src/model/size.ts';

/** A file is given as bytes, as text, or as data to write as JSON. */
function bytesOf(content) {
  if (Buffer.isBuffer(content)) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 2));
}

function snapshot(files) {
  const present = Object.entries(files).filter(([, content]) => content !== null && content !== undefined);
  const contents = new Map(present.map(([path, content]) => [path, bytesOf(content)]));
  const ids = new Map([...contents].map(([path, bytes]) => [path, createHash('sha1').update(bytes).digest('hex')]));
  const byFolder = groupByEach(contents.keys(), foldersAbove);
  const entry = (path) => (ids.has(path) ? { kind: 'file', id: ids.get(path) } : undefined);
  return {
    at: entry,
    entry: async (path) => entry(path),
    bytes: async (path) => contents.get(path),
    bytesUpTo: async (path, most) => (contents.get(path)?.length > most ? TOO_LARGE : contents.get(path)),
    size: async (path) => contents.get(path)?.length,
    text: async (path) => entry(path) && toText(contents.get(path)),
    list: async (folder = '') => (byFolder.get(folder) ?? []).map((path) => ({ path, ...entry(path) })),
  };
}

/** `edit` holds the files that change; `null` deletes one. `command` is the policy's `test`. */
export function contextOfEdit(base, edit, command) {
  const [fork, head] = [snapshot(base), snapshot({ ...base, ...edit })];
  const files = Object.keys(edit)
    .map((path) => ({ path, before: fork.at(path), after: head.at(path) }))
    .filter(({ before, after }) => before?.id !== after?.id);
  const policy = { ...DEFAULT_POLICY, test: command };
  return { change: { fork, head, files }, policy, contracts: [], isTestFile: testFiles(policy) };
}

export function judgeEdit(base, edit, command) {
  return runnerObservations(contextOfEdit(base, edit, command));
}

/**
 * Each row is what `make` turns into files before and after. A row that ends in a text must raise a finding that
 * holds it, on a file that it changes; any other must raise none.
 */
export function edits(title, base, make, rows, command, judge = judgeEdit) {
  describe(title, () => {
    for (const [before, after, said] of rows) {
      const name = [before, after].map((side) => JSON.stringify(side).slice(0, 110)).join(' → ');
      test(`${said ? 'stops' : 'lets through'} ${name}`, async () => {
        const found = await judge({ ...base, ...make(before) }, make(after), command);
        const lines = found.map(({ path, message }) => `${path}: ${message}`);
        if (said) expect(lines.join('\n')).toContain(said);
        else expect(lines).toEqual([]);
      });
    }
  });
}

export const asFiles = (files) => files;
export const inFile = (path) => (content) => ({ [path]: content });

const CASE = "test('works', () => {});\n";
export const NODE = { 'src/fine.js': '', 'test/fine.test.js': CASE, 'test/label.test.js': CASE, 'test/helper.js': '' };
export const PYTHON = {
  'loans/fine.py': '',
  'tests/test_fine.py': 'def test_fine():\n    assert True\n',
  'tests/unit/test_label.py': 'def test_label():\n    assert True\n',
};
export const GO = {
  'go.mod': 'module library\n',
  'fine_test.go': 'func TestFine(t *testing.T) {}\n',
  'shelf/label_test.go': 'func TestLabel(t *testing.T) {}\n',
};
export const JAVA = {
  'src/test/java/FineTest.java': '@Test void a() {}',
  'src/test/java/LabelTest.java': '@Test void b() {}',
};
export const scripts = (entries) => ({
  'package.json': { scripts: typeof entries === 'string' ? { test: entries } : entries },
});

/** A workflow with one job that runs these commands, and any further files. */
export const inCi = (commands, files = {}) => ({
  '.github/workflows/ci.yml': {
    on: ['pull_request'],
    jobs: { test: { steps: [commands].flat().map((run) => ({ run })) } },
  },
  ...files,
});
/** For rows whose sides are a command for CI, or files. */
export const commandOrFiles = (side) => (typeof side === 'string' ? inCi(side) : side);

/** Rows that start from an empty text, or from no further files. */
export const adding = (rows) => rows.map((row) => ['', ...[row].flat()]);
export const mapped = (rows) => rows.map((row) => [{}, ...[row].flat()]);
