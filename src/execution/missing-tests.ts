// A run can pass and leave tests out. Only the base can say whether it should have, so these signs decide when to ask it.

import { groupBy } from '../model/collections.ts';
import { namedTests, type Results, type TestResult, titleOf } from '../model/run.ts';
import { type Declared, declaredIn, isSearchable } from './declared.ts';
import { type Guards, guardAt } from './guards.ts';
import { formatOf } from './result-format.ts';
import type { RunnerForExecution } from './tools.ts';

/** The tests of one file that did not run, where the change may have had a say in that. */
interface Gaps {
  readonly skipped: readonly TestResult[];
  readonly absent: readonly TestResult[];
}

async function unless<T>(items: readonly T[], isExcused: (item: T) => Promise<boolean>): Promise<T[]> {
  const excused = await Promise.all(items.map(isExcused));
  return items.filter((_, index) => !excused[index]);
}

/** `results` are those of the file. */
export async function testsNotRunIn(
  file: string,
  results: readonly TestResult[],
  guards: Guards,
  runners: readonly RunnerForExecution[],
): Promise<Gaps> {
  const text = (await guards.tree.text(file)) ?? '';
  const declared = declaredIn(file, text);
  const isFixed = async (guard?: string): Promise<boolean> => guard !== undefined && guards.isFixed(guard, file);
  const isOff = async (candidates: readonly Declared[]): Promise<boolean> =>
    (await unless(candidates, ({ guard }) => isFixed(guard))).length < candidates.length;
  const skipped = await unless(
    results.filter(({ status }) => status === 'skipped'),
    ({ name, guard, skippedAt }) => {
      if (guard !== undefined || skippedAt) return isFixed(skippedAt ? guardAt(text, skippedAt) : guard);
      return isOff(declared.filter(({ title }) => name.split(' > ').includes(title)));
    },
  );

  const [{ runner = 'junit' } = {}] = results;
  // node:test leaves out the tests of a skipped suite, and JUnit XML may hold display names.
  const suites = declared.filter(({ isSuite }) => isSuite);
  const unlisted = formatOf(runner, runners).omitsTestsOfSkippedSuite ? await isOff(suites) : runner === 'junit';
  if (unlisted && results.length > 0) return { skipped, absent: [] };
  const seen = new Set(
    results.flatMap((test) => [titleOf(test), ...test.name.split(' > ')].map((title) => title.trim())),
  );
  const unseen = declared
    .filter(({ title, isSuite }) => !isSuite && !seen.has(title.trim()))
    .filter(({ title }) => !title.includes(' > ') || !results.some(({ name }) => name.endsWith(title)));
  const absent = await unless(unseen, async ({ guard }) => guard === '');
  return { skipped, absent: absent.map(({ title }) => ({ runner, file, name: title, status: 'skipped' })) };
}

export async function mayBeIncomplete(
  run: Results,
  guards: Guards,
  runners: readonly RunnerForExecution[],
): Promise<boolean> {
  if (namedTests(run).length === 0 || run.unfinished.length > 0 || run.withoutResults?.length) return true;
  // What looks like a retry may be two tests with one name, of which the base passes both.
  if (run.tests.some(({ retried }) => retried)) return true;
  const everywhere = new Set(run.tests.map(titleOf));
  const filtered = new Set(run.filtered?.map(({ file, title = '' }) => `${file}\0${title}`));
  const isWanted = (test: TestResult): boolean =>
    !filtered.has(`${test.file}\0`) && !filtered.has(`${test.file}\0${titleOf(test)}`);
  // A Rust test's file is a guess from its module path.
  const isMissing = (test: TestResult): boolean =>
    isWanted(test) && (!formatOf(test.runner, runners).guessesFiles || !everywhere.has(test.name));
  const files = [...groupBy(run.tests, ({ file = '' }) => file)];
  // Only the base can tell what is missing from a file that is too long to search.
  const searchable = files.map(async ([file]) => isSearchable(file, (await guards.tree.text(file)) ?? ''));
  if ((await Promise.all(searchable)).includes(false)) return true;
  const gaps = await Promise.all(files.map(([file, results]) => testsNotRunIn(file, results, guards, runners)));
  return gaps.some(({ skipped, absent }) => skipped.some(isWanted) || absent.some(isMissing));
}
