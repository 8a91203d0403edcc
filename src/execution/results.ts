// Gathers all that a run left behind into one list of tests.

import { lstatSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { GateError } from '../model/error.ts';
import type { Results, TestResult } from '../model/run.ts';
import { readCargoLog, readCargoOutput } from '../runners/cargo-test/results.ts';
import { readGoLog, readGoOutput } from '../runners/go-test/results.ts';
import { namesIn, pathWithin, readText } from '../system/files.ts';
import { type BinaryLog, parseBinaryLog } from './binary-log.ts';
import { readRecords } from './probe-records.ts';
import type { RunnerForExecution } from './tools.ts';
import { unwatchedRunners } from './without-results.ts';

const MAX_BYTES = 256 << 20;

/** The text without colours, and with paths as the user knows them. */
export function plainText(text: string, root: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(`file://${root}/`, '')
    .replaceAll(root + sep, '')
    .replaceAll(root, '.');
}

/** What the probes wrote to `folder`, and what only the command's output tells. */
export function probeResults(folder: string, output: string): Results[] {
  const names = namesIn(folder).filter((name) => lstatSync(join(folder, name)).isFile());
  if (names.reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0) > MAX_BYTES) {
    throw new GateError(
      `The tests reported more than ${MAX_BYTES >> 20} MB. Make them print less, or split the command.`,
    );
  }
  const texts = (pattern: RegExp): string[] =>
    names.filter((name) => pattern.test(name)).map((name) => readText(join(folder, name)) ?? '');
  // The wrapper leaves an empty log for a binary that only lists its tests.
  const logsOf = (pattern: RegExp): BinaryLog[] => texts(pattern).filter(Boolean).map(parseBinaryLog);
  const { launches, ...records } = readRecords(texts(/\.jsonl$/));
  const logs = names.filter((name) => /^(go|cargo)\./.test(name));
  return [
    records,
    ...logsOf(/^go\./).map(readGoLog),
    ...logsOf(/^cargo\./).map(readCargoLog),
    // Only the end of a long output is kept, and that is where cargo runs documentation tests.
    ...(/ Doc-tests /.test(output) ? [readCargoOutput(output)] : []),
    readGoOutput(output),
    unwatchedRunners({ launches, known: records.runners, logs, output }),
  ];
}

/** A runner that a probe watched may write JUnit XML as well, which names its tests in other ways. */
function withoutRepeats(tests: readonly TestResult[]): TestResult[] {
  const watched = new Set(
    tests.flatMap(({ runner, name }) => {
      const titles = name.split(' > ');
      return runner === 'junit' ? [] : [titles.at(-1), titles.join(' '), titles.join('/')];
    }),
  );
  return tests.filter(({ runner, name }) => runner !== 'junit' || !watched.has(name.split(' > ').at(-1)?.trim()));
}

/** One list, in which files are named from `root`. A file that lies outside keeps its absolute path. */
export function merged(parts: readonly Results[], root: string, runners: readonly RunnerForExecution[]): Results {
  const named = (file: string): string => (pathWithin(root, resolve(root, file)) ?? file) || '.';
  const tests = withoutRepeats(parts.flatMap((part) => part.tests)).map((test) => ({
    ...test,
    file: test.file && named(test.file),
    name: plainText(test.name, root),
    sourceTitle: runners.map((runner) => runner.resultFormat?.titleOfRow?.(test.name)).find(Boolean),
    message: test.message && plainText(test.message, root),
  }));
  const hasReport = parts.some((part) => part.tests.some(({ runner }) => runner === 'junit'));
  const unwatched = hasReport ? [] : parts.flatMap((part) => part.withoutResults ?? []);
  return {
    tests,
    withoutResults: unwatched.map((one) => ({ ...one, cause: plainText(one.cause, root) })),
    probeErrors: parts.flatMap(({ probeErrors: probeFaults = [] }) => probeFaults),
    filtered: parts.flatMap(({ filtered = [] }) => filtered.map((one) => ({ ...one, file: named(one.file) }))),
    runners: [...new Set(parts.flatMap(({ runners }) => runners))],
    unfinished: parts.flatMap(({ unfinished }) => unfinished).map((text) => plainText(text, root)),
  };
}
