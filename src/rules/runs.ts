// Compares runs of one command. Tests are counted, not looked up, since several may share a file and a name.
import { groupBy } from '../model/collections.ts';
import { type CommandRun, failuresOf, namedTests, type TestResult, titleOf } from '../model/run.ts';

type Key = (test: TestResult) => string;

export const identity: Key = ({ file, name, message }) => `${file}\0${name}\0${file || name ? '' : message}`;

/** What is left of each list once tests with equal keys have cancelled out. */
function unmatched(ours: readonly TestResult[], theirs: readonly TestResult[], key: Key): [TestResult[], TestResult[]] {
  const waiting = groupBy(theirs, key);
  return [ours.filter((test) => !waiting.get(key(test))?.pop()), [...waiting.values()].flat()];
}

export function without(ours: readonly TestResult[], theirs: readonly TestResult[]): TestResult[] {
  return unmatched(ours, theirs, identity)[0];
}

/** What the tree of the later run says of a test from the earlier one. */
export interface TestLocations {
  /** Its file is as it was. */
  isUntouched(test: TestResult): boolean;
  /** Its title still stands in its file. */
  isDeclared(test: TestResult): boolean;
}

/**
 * The tests among `owed`, all from the run `earlier`, that did not pass in `later`. A test that was moved or renamed, or
 * whose title is computed, is matched with one that `earlier` did not have.
 */
export function lostTests(
  owed: readonly TestResult[],
  earlier: CommandRun,
  later: CommandRun,
  where: TestLocations,
): TestResult[] {
  const passed = namedTests(later).filter(({ status }) => status === 'passed');
  const [missing, spare] = unmatched(owed, passed, identity);
  const others = without(namedTests(earlier), owed);
  const reported = new Set(later.tests.filter(({ status }) => status !== 'passed').map(identity));
  const held = missing.filter((test) => reported.has(identity(test)));
  const absent = missing.filter((test) => !reported.has(identity(test)));
  const touched = (test: TestResult): boolean => !where.isUntouched(test);
  const steps: [eligible: (test: TestResult) => boolean, key: Key][] = [
    [() => true, (test) => `${test.file}\0${titleOf(test)}`],
    [touched, titleOf],
    [(test) => !where.isDeclared(test), ({ file }) => `${file}`],
    [(test) => touched(test) && !where.isDeclared(test), () => ''],
  ];
  let [gone, fresh] = [absent, without(spare, others)];
  for (const [eligible, key] of steps) {
    const [left, rest] = unmatched(gone.filter(eligible), fresh, key);
    [gone, fresh] = [[...gone.filter((test) => !eligible(test)), ...left], rest];
  }
  return [...held, ...gone];
}

/** Line numbers move when a file is edited elsewhere. */
const cause: Key = (test) => `${identity(test)}\0${test.message?.replace(/:\d+/g, '')}`;

/** The failures on head that the base does not share. In a file that the change edits, the cause must be the same too. */
export function newFailures(head: CommandRun, base: CommandRun, where: TestLocations): TestResult[] {
  const failures = failuresOf(head);
  const edited = failures.filter((test) => !where.isUntouched(test));
  return [
    ...without(failures.filter(where.isUntouched), failuresOf(base)),
    ...unmatched(edited, failuresOf(base), cause)[0],
  ];
}

/** Whether a failed run is accounted for by tests that fail on the base too, and has checked anything besides. */
export function failsLikeBase(head: CommandRun, base: CommandRun): boolean {
  const sameEnding = head.exitCode === base.exitCode || failuresOf(head).length < failuresOf(base).length;
  return sameEnding && namedTests(head).length > 0;
}

/** Why `head` stopped early, unless the base's run ends in just that way. */
export function newStops(head: CommandRun, base: CommandRun): string[] {
  const usual = head.exitCode === base.exitCode ? base.unfinished : [];
  const times = (stops: readonly string[], stop: string): number => stops.filter((one) => one === stop).length;
  return [...new Set(head.unfinished)].filter((stop) => times(head.unfinished, stop) > times(usual, stop));
}
