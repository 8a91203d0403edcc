// A test file of the base may not load on the new code, as when it imports a function that the change has removed. That
// says nothing about its other tests, so the file is then run as the change has it.
import { posix } from 'node:path';
import { ResultIndex } from '../../execution/results-of-tests.ts';
import { isRegularFile } from '../../model/change.ts';
import { type CommandRun, failuresOf, type TestResult } from '../../model/run.ts';
import type { Inspection } from '../static/test-changes.ts';
import type { CommandContext } from './runs.ts';

/** Those of the `reverted` test files that `run` could not load, and whose two versions were compared test by test. */
export function unloadedFiles(
  { change, tools }: CommandContext,
  run: CommandRun,
  reverted: ReadonlySet<string>,
  { fileEdits, observations }: Inspection,
): string[] {
  const index = new ResultIndex(tools, run.tests);
  const loadErrors = failuresOf(run).filter(({ name }) => name === '');
  const said = [run.output, ...loadErrors.map(({ message }) => message)].join('\n');
  const hasFailedToLoad = (path: string): boolean =>
    loadErrors.some(({ file }) => file === path || file === posix.dirname(path)) || said.includes(path);
  const asWhole = new Set(observations.flatMap(({ path, test }) => (test === undefined ? path : [])));
  return change.files
    .filter(
      ({ path, before }) => reverted.has(path) && isRegularFile(before) && fileEdits.has(path) && !asWhole.has(path),
    )
    .map(({ path }) => path)
    .filter((path) => index.inFile(path).length === 0 && hasFailedToLoad(path));
}

/**
 * `run` had the change's version of the files at `paths`, after their old version failed in `failed`. Returns it as the
 * base's tests would have fared: a test that the change has edited has not passed, and one that it adds was not there.
 */
export function asWithBaseFiles(
  { tools }: CommandContext,
  run: CommandRun,
  failed: CommandRun,
  paths: readonly string[],
  { written }: Inspection,
): CommandRun {
  const index = new ResultIndex(tools, run.tests);
  const added = new Set<TestResult>();
  const edited = new Set<TestResult>();
  for (const test of written.filter(({ path }) => paths.includes(path))) {
    const results = index.of(test);
    const concerned = results.length > 0 || test.isNew ? results : index.inFile(test.path);
    for (const result of concerned) (test.isNew ? added : edited).add(result);
  }
  const message = failuresOf(failed).find(({ name }) => name === '')?.message;
  const tests = run.tests.flatMap((test): TestResult | [] => {
    if (edited.has(test)) return { ...test, status: 'failed', message };
    return added.has(test) ? [] : test;
  });
  return { ...run, tests, output: edited.size > 0 ? failed.output : run.output };
}
