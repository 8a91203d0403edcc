// Judges an edit between two sets of files, in process.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { inspectTests } from '../../../src/gate/static/test-changes.ts';
import { testFiles } from '../../../src/languages/test-files.ts';
import { toText } from '../../../src/model/decode.ts';
import { DEFAULT_POLICY } from '../../../src/model/policy.ts';

/** `edit` holds the files that change; `null` deletes one. */
export function inspectEdit(base, edit, { contracts = [], policy = DEFAULT_POLICY } = {}) {
  const blobs = new Map();
  const entry = (content) => {
    if (content === undefined || content === null) return undefined;
    const id = createHash('sha1').update(content).digest('hex');
    blobs.set(id, Buffer.from(content));
    return { kind: 'file', id };
  };
  const tree = (files) => ({
    text: async (path) => (typeof files[path] === 'string' ? toText(Buffer.from(files[path])) : undefined),
    bytes: async (path) => (files[path] ? Buffer.from(files[path]) : undefined),
    bytesUpTo: async (path) => (files[path] ? Buffer.from(files[path]) : undefined),
    list: async () => Object.keys(files).flatMap((path) => (files[path] === null ? [] : { path })),
    id: 'tree',
  });
  /** Stands in for `git grep`, and gives every line. */
  const git = async () => {
    const lines = Object.entries({ ...base, ...edit }).flatMap(([path, text]) =>
      `${text ?? ''}`.split('\n').map((line) => `tree:${path}\0${line}\n`),
    );
    return { exitCode: 0, stdout: Buffer.from(lines.join('')) };
  };
  const change = {
    repository: { objects: { read: async (id) => blobs.get(id) }, git },
    fork: tree(base),
    head: tree({ ...base, ...edit }),
    files: Object.keys(edit).map((path) => ({ path, before: entry(base[path]), after: entry(edit[path]) })),
  };
  return inspectTests({ change, policy, contracts, isTestFile: testFiles(policy) });
}

export async function judgeEdit(base, edit, options) {
  return (await inspectEdit(base, edit, options)).observations;
}

/** `outcome` is a rule without its "test.", or "silent". */
export async function expectOutcome(outcome, base, edit, options) {
  const found = await judgeEdit(base, edit, options);
  const rules = [...new Set(found.map(({ rule }) => rule))];
  expect(rules, found.map(({ message }) => message).join(' ')).toEqual(outcome === 'silent' ? [] : [`test.${outcome}`]);
}

/** Each key of `outcomes` lists its rows. `files` turns a row into the files on the base and those that change. */
function table(title, outcomes, files, name) {
  describe(title, () => {
    for (const [outcome, rows] of Object.entries(outcomes))
      for (const row of rows) test(`${outcome}: ${name(row)}`, () => expectOutcome(outcome, ...files(row)));
  });
}

const arrow = (row) => row.map((side) => side.replace(/\s+/g, ' ').slice(0, 90)).join(' → ');

/** A row is some code before and after. `wrap` makes a file of it. */
export function rewrites(title, path, wrap, outcomes) {
  table(title, outcomes, ([before, after]) => [{ [path]: wrap(before) }, { [path]: wrap(after) }], arrow);
}

/** A row is a text of the file and what takes its place, once or several times over. */
export function replacements(title, path, file, outcomes) {
  const edited = (text, [from, to, ...rest]) => {
    if (from === undefined) return text;
    expect(text).toContain(from);
    return edited(
      text.replace(from, () => to),
      rest,
    );
  };
  table(title, outcomes, (row) => [{ [path]: file }, { [path]: edited(file, row) }], arrow);
}

/** A row is a title, the files on the base and those that change. */
export function changes(title, outcomes) {
  table(
    title,
    outcomes,
    ([, base, edit]) => [base, edit],
    ([name]) => name,
  );
}

/** Rows in which one piece of code becomes each of the others. */
export const from = (before, ...afters) => afters.map((after) => [before, after]);

/** Rows for code that says the same either way round. */
export const either = (a, b) => [
  [a, b],
  [b, a],
];
