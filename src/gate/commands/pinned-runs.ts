// Finds the pinned tests that none of a contract's commands has run.

import { testsNotRunIn } from '../../execution/missing-tests.ts';
import type { SkipConditions } from '../../execution/skip-conditions.ts';
import { isSearchable, MAX_SCANNED_CHARACTERS, scanTests, testSourceOf } from '../../execution/test-source.ts';
import { TEST_READERS } from '../../languages/index.ts';
import type { ActiveContract } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { isTestInput } from '../../model/fixtures.ts';
import type { CommandRun, TestResult } from '../../model/run.ts';
import { titleOf } from '../../model/run.ts';
import { findingsOnTests } from '../../rules/completeness.ts';
import { identity } from '../../rules/runs.ts';
import { pinnedNotRun } from '../../rules/verify.ts';
import { skipConditionsOn } from './completeness.ts';
import type { CommandContext } from './runs.ts';

/** The results of all the contract's commands. */
interface AllResults {
  readonly tests: readonly TestResult[];
  /** Those that name no file which git has. Compiled tests run from such files, and a report need not name any. */
  readonly withoutKnownFile: readonly TestResult[];
  readonly passed: ReadonlySet<string>;
}

function pinnedTestFiles({ lock }: ActiveContract): string[] {
  return Object.keys(lock?.tests ?? {}).filter((file) => !isTestInput(file));
}

/** The parser has the last word on what a file declares. With `noneHasRun`, every test that it finds is missing. */
async function confirmedByParser(
  file: string,
  text: string,
  absent: readonly TestResult[],
  noneHasRun: boolean,
): Promise<readonly TestResult[]> {
  const { listTests } = await import('../../test-diff/test-file.ts');
  const listed = await listTests(TEST_READERS, file, text);
  if (!listed) return absent;
  const suspects = new Set(absent.map(({ name }) => name));
  return listed
    .filter(({ titles, skipped }) => !skipped && (noneHasRun || suspects.has(titles.at(-1) ?? '')))
    .map(({ titles, line }) => ({ runner: 'junit', file, line, name: titles.join(' > '), status: 'skipped' }));
}

async function notRunIn(file: string, all: AllResults, conditions: SkipConditions): Promise<TestResult[]> {
  const { tools, tree } = conditions;
  const text = (await tree.text(file)) ?? '';
  const titles = scanTests(tools, file, text).map(({ title }) => title);
  const hasOwnTitle = (test: TestResult): boolean => titles.some((title) => titleOf(test).endsWith(title));
  // A helper's tests are reported under the files that call it.
  const mayBeHelper = testSourceOf(tools, file)?.exportsCode?.(text) ?? false;
  const elsewhere = (mayBeHelper ? all.tests : all.withoutKnownFile).filter(hasOwnTitle);
  const own = [...new Set([...all.tests.filter((test) => test.file === file), ...elsewhere])];

  const { skipped, absent } = await testsNotRunIn(file, own, conditions);
  const neverPassed = skipped.filter((test) => test.name && !all.passed.has(identity(test)));
  const hasResults = own.some((test) => test.name !== '');
  if (hasResults && absent.length === 0) return neverPassed;
  const noneHasRun = !hasResults && all.withoutKnownFile.length === 0 && !mayBeHelper;
  return [...neverPassed, ...(await confirmedByParser(file, text, absent, noneHasRun))];
}

/** A note for each pinned file that is too long to be searched for its tests. */
export async function unsearchedPins({ change, tools }: CommandContext, active: ActiveContract): Promise<string[]> {
  const notes = pinnedTestFiles(active).map(async (file) => {
    if (isSearchable(tools, file, (await change.head.text(file)) ?? '')) return [];
    const size = `${MAX_SCANNED_CHARACTERS / 1e6} million characters`;
    return `${file} has over ${size}, so it was not seen whether each of its pinned tests ran.`;
  });
  return (await Promise.all(notes)).flat();
}

/** Every pinned test must be run by one of the contract's commands. `runs` are all of those, and have passed. */
export async function pinnedObservations(
  context: CommandContext,
  active: ActiveContract,
  runs: readonly CommandRun[],
): Promise<Observation[]> {
  const { head } = context.change;
  const tests = runs.flatMap((run) => run.tests);
  const knownFiles = new Set<string | undefined>();
  for (const file of new Set(tests.map((test) => test.file))) {
    if (file && (await head.entry(file))) knownFiles.add(file);
  }
  const all: AllResults = {
    tests,
    withoutKnownFile: tests.filter(({ file }) => !knownFiles.has(file)),
    passed: new Set(tests.filter(({ status }) => status === 'passed').map(identity)),
  };
  const conditions = skipConditionsOn(context, head);
  const notRun = await Promise.all(pinnedTestFiles(active).map((file) => notRunIn(file, all, conditions)));
  return findingsOnTests(context.contracts, notRun.flat(), pinnedNotRun(active.name, active.contract.tasks));
}
