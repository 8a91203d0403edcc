// `test.vacuous`: a new test that shows nothing.
import { groupBy } from '../model/collections.ts';
import type { Observation } from '../model/finding.ts';
import { listSome } from '../model/text.ts';
import type { TestFlaw, WrittenTest } from '../model/written-test.ts';

/** Besides what the parser sees, a run shows that a test skipped itself, or that no command runs it. */
export type VacuousReason = TestFlaw | 'skipped-itself' | 'not-run';

export interface VacuousTest {
  readonly test: WrittenTest;
  readonly reason: VacuousReason;
}

const ASSERT_RESULT = 'Assert the result that the code should give.';
const WORDING: Record<VacuousReason, readonly [one: string, several: string, remedy: string]> = {
  skipped: ['is skipped from the start', 'are skipped from the start', 'Let it run, or take it out.'],
  'skipped-itself': ['was skipped in the run', 'were skipped in the run', 'Give it what it needs to run.'],
  'not-run': ['is run by no command', 'are run by no command', 'Name and place it as the test command expects.'],
  'no-assertion': ['asserts nothing', 'assert nothing', ASSERT_RESULT],
  'always-true': ['asserts only what is always true', 'assert only what is always true', ASSERT_RESULT],
  ineffective: [
    'has no assertion that can fail it',
    'have no assertion that can fail them',
    'See that its assertions are reached and awaited, and that nothing catches their errors.',
  ],
};

export const nameOfTest = ({ titles }: WrittenTest): string => titles.join(' > ');

/** One finding for each file and reason. */
export function testsVacuous(tests: readonly VacuousTest[]): Observation[] {
  const groups = groupBy(tests, ({ test, reason }) => `${reason} ${test.path}`).values();
  return [...groups].flatMap(([first, ...rest]): Observation[] => {
    if (!first) return [];
    const [one, several, remedy] = WORDING[first.reason];
    const names = listSome([first, ...rest].map(({ test }) => `"${nameOfTest(test)}"`));
    const message = rest.length > 0 ? `The new tests ${names} ${several}.` : `The new test ${names} ${one}.`;
    const { path, line } = first.test;
    return [{ rule: 'test.vacuous', path, line, test: nameOfTest(first.test), message, remedy }];
  });
}
