// Joins the results from all sources into one list of tests.

import { resolve, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Results, TestResult } from '../model/run.ts';
import { pathWithin } from '../system/files.ts';
import { allFormats, formatOf } from './result-format.ts';
import type { ExecutionTools } from './tools.ts';

/** The text without colours, and with paths as the user knows them. */
export function plainText(text: string, root: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(`file://${root}/`, '')
    .replaceAll(root + sep, '')
    .replaceAll(root, '.');
}

/** Reports differ in what they put between titles: a space, nothing as in `Cart#total`, or an arrow. */
function withoutSeparators(name: string): string {
  return name.replace(/[\s›]/g, '');
}

/** A runner that a probe watched may write JUnit XML as well, which names its tests in other ways. */
function withoutRepeats(tests: readonly TestResult[]): TestResult[] {
  const watched = new Set(
    tests.flatMap(({ runner, name }) => {
      const titles = name.split(' > ');
      const forms = [titles.slice(-1).join(''), titles.slice(-2).join(''), titles.join(''), titles.join('/')];
      return runner === 'junit' ? [] : forms.map(withoutSeparators);
    }),
  );
  const isWatched = (name: string): boolean => watched.has(withoutSeparators(name.split(' > ').at(-1) ?? ''));
  return tests.filter(({ runner, name }) => runner !== 'junit' || !isWatched(name));
}

/** Any runner may have written a JUnit report. */
function titleOfRow(tools: ExecutionTools, { runner, name }: TestResult): string | undefined {
  const formats = runner === 'junit' ? allFormats(tools) : [formatOf(runner, tools)];
  return formats.map((format) => format.titleOfRow?.(name)).find(Boolean);
}

/** One list, in which files are named from `root`. A file that lies outside keeps its absolute path. */
export function mergeResults(tools: ExecutionTools, parts: readonly Results[], root: string): Results {
  const named = (file: string): string => (pathWithin(root, resolve(root, file)) ?? file) || '.';
  const tests = withoutRepeats(parts.flatMap((part) => part.tests)).map((test) => ({
    ...test,
    file: test.file && named(test.file),
    name: plainText(test.name, root),
    sourceTitle: titleOfRow(tools, test),
    message: test.message && plainText(test.message, root),
  }));
  const hasReport = parts.some((part) => part.tests.some(({ runner }) => runner === 'junit'));
  const unwatched = hasReport ? [] : parts.flatMap((part) => part.withoutResults ?? []);
  return {
    tests,
    withoutResults: unwatched.map((one) => ({ ...one, cause: plainText(one.cause, root) })),
    probeErrors: parts.flatMap(({ probeErrors = [] }) => probeErrors),
    filtered: parts.flatMap(({ filtered = [] }) => filtered.map((one) => ({ ...one, file: named(one.file) }))),
    runners: [...new Set(parts.flatMap(({ runners }) => runners))],
    unfinished: parts.flatMap(({ unfinished }) => unfinished).map((text) => plainText(text, root)),
  };
}
