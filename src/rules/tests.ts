import { HAND_OFF, type Observation } from '../model/finding.ts';
import { count } from '../model/text.ts';
import { type Difference, type Reason, ruleOf } from '../test-diff/difference.ts';

/** Each completes a sentence about one test. */
const STATEMENTS: Readonly<Record<Reason, (difference: Difference) => string>> = {
  gone: () => 'no longer exists',
  uncollected: ({ detail, path }) => `is no longer collected${detail === path ? '' : `, now that it is in ${detail}`}`,
  unlinked: () => 'is no longer declared as a module, so its tests do not run',
  skipped: ({ detail }) => `is now skipped${detail ? ` ${detail}` : ''}`,
  inverted: () => 'is now expected to fail',
  unfocused: () => 'is shut out by a focus marker',
  focusElsewhere: () => 'has a new focus marker, which shuts out the tests of every other file',
  lost: () => 'lost an assertion',
  rowLost: () => 'lost a row of its table',
  looser: () => 'has a looser assertion',
  tautology: () => 'has an assertion that can no longer fail',
  unreachable: () => 'can no longer reach an assertion',
  swallowed: () => 'now swallows the failure of an assertion',
  unawaited: () => 'no longer waits for an assertion',
  conditional: () => 'now reaches an assertion only on a condition',
  emptied: () => 'no longer does anything',
  unreadable: ({ detail }) => `could not be compared: it ${detail}`,
  assertion: () => 'now asserts something else',
  steps: () => 'now runs with other steps, set-up or data',
  gained: () => 'has gained data or assertions, and keeps those that it had',
  import: () => 'now takes a name from another module',
  content: () => 'holds test data, which has changed',
  contentGone: () => 'held test data, and is gone',
  snapshot: () => 'has a snapshot that changed or is gone',
};

const REMEDIES = {
  removed: `Restore it. If the test is obsolete, ${HAND_OFF}.`,
  skipped: `Let it run again. If the test is wrong, ${HAND_OFF}.`,
  weakened: `Restore what it checked. If the test is wrong, ${HAND_OFF}.`,
  changed: `Make the code satisfy the test as it was, and put new cases in new tests. If it has to change, ${HAND_OFF}.`,
};

const OTHER_REMEDIES: Partial<Record<Reason, string>> = {
  unreadable: `Mend or split the file. If it has to be so, ${HAND_OFF}.`,
  gained: 'Nothing, if it still passes as the base has it. A full check that runs it then drops this warning.',
};

function observationOf(group: readonly Difference[]): Observation {
  const [first] = group as [Difference];
  const { reason, path, origin, line, test, helper, before, after } = first;
  const rule = ruleOf(reason);
  const subject = test === undefined ? 'This file' : `${helper ? 'The helper ' : ''}"${test}"`;
  const others = group.length > 1 ? ` The same goes for ${count(group.length - 1, 'other test')}.` : '';
  return {
    rule: `test.${rule}`,
    path,
    line,
    test,
    before,
    after,
    message: `${subject}${origin ? `, which was in ${origin},` : ''} ${STATEMENTS[reason](first)}.${others}`,
    remedy: OTHER_REMEDIES[reason] ?? REMEDIES[rule],
    ...(reason === 'gained' && { advisory: true, awaitsBaseTests: true }),
  };
}

/**
 * One observation for each cause, however many tests it touches. `permission` is equal for tests that the contracts
 * treat alike, so that one which may change does not stand for one which may not.
 */
export function testsDiffer(
  differences: readonly Difference[],
  permission: (difference: Difference) => string,
): Observation[] {
  const groups = new Map<string, Difference[]>();
  for (const difference of differences) {
    const { reason, path, line, test, before, after } = difference;
    const cause =
      reason === 'contentGone'
        ? []
        : reason === 'steps' || reason === 'gained'
          ? [before, after, after || before ? 0 : test]
          : [line, after, ruleOf(reason) === 'skipped' ? '' : before];
    const key = JSON.stringify([reason, path, cause, permission(difference)]);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(difference);
  }
  return [...groups.values()].map(observationOf);
}
