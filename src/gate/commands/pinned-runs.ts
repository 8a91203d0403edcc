import { declaredIn, isSearchable, MAX_CHARACTERS } from '../../execution/declared.ts';
import { testsNotRunIn } from '../../execution/missing-tests.ts';
import type { ActiveContract } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { type CommandRun, type TestResult, titleOf } from '../../model/run.ts';
import { identity } from '../../rules/runs.ts';
import { pinnedNotRun } from '../../rules/verify.ts';
import { RUNNERS } from '../../runners/index.ts';
import type { CheckContext } from '../judge/context.ts';
import { findingsOn, guardsOn } from './completeness.ts';

/** Test files that are some other test's input. */
const INPUT = /(^|\/)(_*fixtures?_*|testdata|resources|__mocks__|__snapshots__)\//;

/** The parser has the last word on what a file declares. With `whole`, nothing of the file has run. */
async function confirmed(
  file: string,
  text: string,
  absent: readonly TestResult[],
  whole: boolean,
): Promise<readonly TestResult[]> {
  const { listTests } = await import('../../test-diff/inventory.ts');
  const listed = await listTests(file, text);
  if (!listed) return absent;
  const suspects = new Set(absent.map(({ name }) => name));
  return listed
    .filter(({ titles, skipped }) => !skipped && (whole || suspects.has(titles.at(-1) ?? '')))
    .map(({ titles, line }) => ({ runner: 'junit', file, line, name: titles.join(' > '), status: 'skipped' }));
}

/** A note for each pinned file that is too long to be searched for its tests. */
export async function unsearchedPins({ change }: CheckContext, { lock }: ActiveContract): Promise<string[]> {
  const notes = Object.keys(lock?.tests ?? {}).map(async (file) => {
    if (INPUT.test(file) || isSearchable(file, (await change.head.text(file)) ?? '')) return [];
    return `${file} has over ${MAX_CHARACTERS / 1e6} million characters, so it was not seen whether each of its pinned tests ran.`;
  });
  return (await Promise.all(notes)).flat();
}

/** Every pinned test must be run by one of the contract's commands. `runs` are all of those, and have passed. */
export async function pinnedObservations(
  context: CheckContext,
  { name, contract, lock }: ActiveContract,
  runs: readonly CommandRun[],
): Promise<Observation[]> {
  const { head } = context.change;
  const guards = guardsOn(context, head);
  const tests = runs.flatMap((run) => run.tests);
  const passed = new Set(tests.filter(({ status }) => status === 'passed').map(identity));
  // Compiled tests run from files that git does not have, and a report need not name files at all.
  const files = [...new Set(tests.map(({ file }) => file))];
  const foreign = new Set(await Promise.all(files.map(async (file) => (file && (await head.entry(file)) ? '' : file))));
  const unplaced = tests.filter(({ file }) => foreign.has(file));

  const idle = Object.keys(lock?.tests ?? {})
    .filter((file) => !INPUT.test(file))
    .map(async (file): Promise<TestResult[]> => {
      const text = (await head.text(file)) ?? '';
      const titles = declaredIn(file, text).map(({ title }) => title);
      // A helper's tests are put down to the files that call it.
      const isHelper = /^(module\.)?exports\b|^export /m.test(text) || /\.(rs|java|kt)$/.test(file);
      const own = [
        ...tests.filter((test) => test.file === file),
        ...(isHelper ? tests : unplaced).filter((test) => titles.some((title) => titleOf(test).endsWith(title))),
      ];
      const { skipped, absent } = await testsNotRunIn(file, [...new Set(own)], guards, RUNNERS);
      const unpassed = skipped.filter((test) => test.name && !passed.has(identity(test)));
      const hasResults = own.some((test) => test.name !== '');
      if (hasResults && absent.length === 0) return unpassed;
      return [...unpassed, ...(await confirmed(file, text, absent, !hasResults && unplaced.length === 0 && !isHelper))];
    });
  return findingsOn(context, (await Promise.all(idle)).flat(), pinnedNotRun(name, contract.tasks));
}
