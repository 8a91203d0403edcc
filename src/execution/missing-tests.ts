// A run can pass and leave tests out. Only the base can say whether it should have, so these signs decide when to ask it.

import { groupBy } from '../model/collections.ts';
import type { Results, TestResult } from '../model/run.ts';
import { namedTests, titleOf } from '../model/run.ts';
import { formatOf } from './result-format.ts';
import { conditionAbove, type SkipConditions } from './skip-conditions.ts';
import type { ScannedTest } from './test-source.ts';
import { isSearchable, scanTests } from './test-source.ts';

/** The tests of one file that did not run, where the change may have had a say in that. */
interface TestsNotRun {
  readonly skipped: readonly TestResult[];
  /** The file declares them, and the run does not mention them. */
  readonly absent: readonly TestResult[];
}

/** `results` are those of the file. */
export async function testsNotRunIn(
  file: string,
  results: readonly TestResult[],
  conditions: SkipConditions,
): Promise<TestsNotRun> {
  const text = (await conditions.tree.text(file)) ?? '';
  const declared = scanTests(conditions.tools, file, text);
  const isFixed = async (guard?: string): Promise<boolean> => guard !== undefined && conditions.isFixed(guard, file);
  const hasFixedSkip = async (tests: readonly ScannedTest[]): Promise<boolean> =>
    (await Promise.all(tests.map(({ guard }) => isFixed(guard)))).includes(true);

  function isSkippedOnBaseToo({ name, guard, skippedAt }: TestResult): Promise<boolean> {
    if (skippedAt) return isFixed(conditionAbove(text, skippedAt));
    if (guard !== undefined) return isFixed(guard);
    const titles = name.split(' > ');
    return hasFixedSkip(declared.filter(({ title }) => titles.includes(title)));
  }
  const allSkipped = results.filter(({ status }) => status === 'skipped');
  const excused = await Promise.all(allSkipped.map(isSkippedOnBaseToo));
  const skipped = allSkipped.filter((_, index) => !excused[index]);

  const runner = results[0]?.runner ?? 'junit';
  // JUnit XML may hold display names, so a title that is not in it proves nothing.
  const mayOmitTitles = formatOf(runner, conditions.tools).omitsTestsOfSkippedSuite
    ? await hasFixedSkip(declared.filter(({ isSuite }) => isSuite))
    : runner === 'junit';
  if (mayOmitTitles && results.length > 0) return { skipped, absent: [] };

  const reportedTitles = results.flatMap((test) => [titleOf(test), ...test.name.split(' > ')]);
  const reported = new Set(reportedTitles.map((title) => title.trim()));
  const isReported = (title: string): boolean =>
    reported.has(title.trim()) || (title.includes(' > ') && results.some(({ name }) => name.endsWith(title)));
  const absent = declared.filter(({ title, isSuite, guard }) => !isSuite && guard !== '' && !isReported(title));
  return { skipped, absent: absent.map(({ title }) => ({ runner, file, name: title, status: 'skipped' })) };
}

export async function mayBeIncomplete(run: Results, conditions: SkipConditions): Promise<boolean> {
  const { tools, tree } = conditions;
  if (namedTests(run).length === 0 || run.unfinished.length > 0 || run.withoutResults?.length) return true;
  // What looks like a retry may be two tests with one name, of which the base passes both.
  if (run.tests.some(({ retried }) => retried)) return true;

  const files = [...groupBy(run.tests, ({ file = '' }) => file)];
  // Only the base can tell what is missing from a file that is too long to search.
  const searchable = files.map(async ([file]) => isSearchable(tools, file, (await tree.text(file)) ?? ''));
  if ((await Promise.all(searchable)).includes(false)) return true;

  const allTitles = new Set(run.tests.map(titleOf));
  const filtered = new Set(run.filtered?.map(({ file, title = '' }) => `${file}\0${title}`));
  const isWanted = (test: TestResult): boolean =>
    !filtered.has(`${test.file}\0`) && !filtered.has(`${test.file}\0${titleOf(test)}`);
  const ranUnderOtherFile = (test: TestResult): boolean =>
    formatOf(test.runner, tools).guessesFiles === true && allTitles.has(test.name);
  const isMissing = (test: TestResult): boolean => isWanted(test) && !ranUnderOtherFile(test);
  const notRun = await Promise.all(files.map(([file, results]) => testsNotRunIn(file, results, conditions)));
  return notRun.some(({ skipped, absent }) => skipped.some(isWanted) || absent.some(isMissing));
}
