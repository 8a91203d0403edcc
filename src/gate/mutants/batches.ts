// Divides the tests of the commands that passed into the sets that a mutant is tried on.

import { posix } from 'node:path';
import { isWorthChoosingByTitle } from '../../execution/editable-checkout.ts';
import { ResultIndex } from '../../execution/results-of-tests.ts';
import type { ExecutionTools } from '../../execution/tools.ts';
import { groupBy } from '../../model/collections.ts';
import type { CommandRun, TestResult } from '../../model/run.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { testsWithStatus } from '../../rules/completeness.ts';
import { identity } from '../../rules/runs.ts';
import type { PassedJob } from '../commands/runs.ts';

/** A command, with the tests that it passed on the judged tree. */
export interface Suite extends PassedJob {
  /** Tests whose file is not known are under the empty string. */
  readonly testsByFile: ReadonlyMap<string, readonly TestResult[]>;
  readonly identities: ReadonlySet<string>;
}

/** One run of a command. */
export interface Batch {
  readonly suite: Suite;
  /** The whole command, if left out. */
  readonly files?: readonly string[];
  /** Only these tests of the files. */
  readonly tests?: readonly TestResult[];
}

/** Words in the name of a test file that say nothing of what it tests. */
const TEST_AFFIX = /^tests?[_-]|[._-](tests?|spec)$|Tests?$/g;

/** A command whose tests another one runs too is left out. */
export function suitesOf(jobs: readonly PassedJob[]): Suite[] {
  const suites = jobs.map((passed): Suite => {
    const tests = testsWithStatus(passed.run, 'passed');
    return {
      ...passed,
      testsByFile: groupBy(tests, ({ file = '' }) => file),
      identities: new Set(tests.map(identity)),
    };
  });
  const kept: Suite[] = [];
  for (const suite of suites.toSorted((a, b) => b.identities.size - a.identities.size)) {
    const isNew = (id: string): boolean => !kept.some(({ identities }) => identities.has(id));
    if ([...suite.identities].some(isNew)) kept.push(suite);
  }
  return kept;
}

export function testsOf({ suite, files, tests }: Batch): readonly TestResult[] | undefined {
  return tests ?? files?.flatMap((file) => suite.testsByFile.get(file) ?? []);
}

/** The tests that the change adds or edits, where it saves time to run them without the rest of their files. */
export function writtenBatch(tools: ExecutionTools, suite: Suite, written: readonly WrittenTest[]): Batch[] {
  const index = new ResultIndex(tools, [...suite.testsByFile.values()].flat());
  const tests = written.flatMap((test) => index.of(test));
  return isWorthChoosingByTitle(suite.run, tests) ? [{ suite, tests }] : [];
}

/** The files of the suite that `run` has passed as fully as the run on the judged tree did. */
export function filesPassedIn({ testsByFile }: Suite, run: CommandRun): string[] {
  const passed = groupBy(testsWithStatus(run, 'passed'), ({ file = '' }) => file);
  return [...testsByFile].flatMap(([file, tests]) => ((passed.get(file)?.length ?? 0) >= tests.length ? file : []));
}

function subjectOf(path: string): string {
  return posix.parse(path).name.replace(TEST_AFFIX, '').replace(/^_/, '').toLowerCase();
}

/** The test files that the change touches, or else those that are named after a mutated file. */
export function likeliestBatch(suite: Suite, changed: ReadonlySet<string>, mutated: readonly string[]): Batch[] {
  const all = [...suite.testsByFile.keys()];
  const subjects = new Set(mutated.map(subjectOf));
  const touched = all.filter((file) => changed.has(file));
  const files = touched.length > 0 ? touched : all.filter((file) => subjects.has(subjectOf(file)));
  if (files.length === 0) return [];
  return [{ suite, files: files.length < all.length ? files : undefined }];
}

/** Deals the files out so that each part has about as many tests. */
export function inParts(suite: Suite, files: readonly string[], count: number): Batch[] {
  const sizeOf = (file: string): number => suite.testsByFile.get(file)?.length ?? 0;
  const parts = Array.from({ length: Math.min(count, files.length) }, () => ({ files: new Set<string>(), size: 0 }));
  for (const file of files.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    const smallest = parts.reduce((best, part) => (part.size < best.size ? part : best));
    smallest.files.add(file);
    smallest.size += sizeOf(file);
  }
  return parts.map((part) => ({ suite, files: files.filter((file) => part.files.has(file)) }));
}
