import type { Governing } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import { type Run, type TestResult, titleOf } from '../model/run.ts';
import { identity } from '../rules/runs.ts';
import { pinnedNotRun } from '../rules/verify.ts';
import { declaredIn } from '../runners/declared.ts';
import { gapsIn } from '../runners/doubts.ts';
import { findingsOn, guardsOn } from './completeness.ts';
import type { Trial } from './trial.ts';

/** Test files that are some other test's input. */
const INPUT = /(^|\/)(_*fixtures?_*|testdata|resources|__mocks__|__snapshots__)\//;

/** Every pinned test must be run by one of the contract's commands. `runs` are all of those, and have passed. */
export async function pinnedObservations(
  trial: Trial,
  { name, contract, lock }: Governing,
  runs: readonly Run[],
): Promise<Observation[]> {
  const { head } = trial.change;
  const guards = guardsOn(trial, head);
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
        ...(isHelper ? tests : unplaced).filter((test) => titles.some((title) => titleOf(test.name).endsWith(title))),
      ];
      const { skipped, absent } = await gapsIn(file, [...new Set(own)], guards);
      return [...skipped.filter((test) => test.name && !passed.has(identity(test))), ...absent];
    });
  return findingsOn(trial, (await Promise.all(idle)).flat(), pinnedNotRun(name, contract.tasks));
}
