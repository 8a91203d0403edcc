import { groupBy } from '../model/collections.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import { count, listSome } from '../model/text.ts';
import { type Difference, type Reason, ruleOf } from '../test-diff/difference.ts';

/** Each completes a sentence about one test. */
const STATEMENTS: Readonly<Record<Reason, (difference: Difference) => string>> = {
  gone: () => 'no longer exists',
  retired: ({ detail }) => `went with \`${detail}\``,
  idleAndGone: ({ detail }) => `${detail}, and no longer exists`,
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
  duplicate: ({ detail }) => `no longer exists, and was the same as "${detail}"`,
  harmlessSkip: () => 'has a new or reworded skip, which seems to leave out nothing that was checked before',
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
  retired: `If that code is still wanted, restore both. If a contract did not ask for this, ${HAND_OFF}.`,
  gained: 'Nothing, if it still passes as the base has it. A full check that runs it then drops this warning.',
};

/** Past this many findings of `test.changed` in one file, they become one. */
const MAX_CHANGED_IN_FILE = 5;
/** A message names this many tests, and the finding's `tests` all of them. */
const NAMED_TESTS = 15;

function sentenceOn(group: readonly Difference[], tests: readonly string[], isDeleted: boolean): string {
  const [first] = group as [Difference];
  const { reason, origin, test, helper, detail } = first;
  const titles = listSome(
    tests.map((title) => `"${title}"`),
    NAMED_TESTS,
  );
  if (reason === 'retired') return `\`${detail}\` was removed, with its ${count(group.length, 'test')}: ${titles}.`;
  if (reason === 'gone' && isDeleted && group.length > 1)
    return `This file is gone, and ${group.length} of its tests no longer exist: ${titles}.`;
  if (group.some((other) => other.reason !== reason || causeOf(other) !== causeOf(first)))
    return `${group.length} tests in this file have changed: ${titles}. The first is shown.`;
  const subject = test === undefined ? 'This file' : `${helper ? 'The helper ' : ''}"${test}"`;
  const others = group.length > 1 ? ` The same goes for ${count(group.length - 1, 'other test')}.` : '';
  return `${subject}${origin ? `, which was in ${origin},` : ''} ${STATEMENTS[reason](first)}.${others}`;
}

function observationOf(group: readonly Difference[], isDeleted: boolean): Observation {
  const [{ reason, path, line, test, before, after }] = group as [Difference];
  const rule = ruleOf(reason);
  const tests = group.flatMap((difference) => difference.test ?? []);
  const isWholeFile = isDeleted && reason === 'gone' && group.length > 1;
  return {
    rule: `test.${rule}`,
    path,
    test,
    ...(tests.length > 1 && { tests }),
    ...(!isWholeFile && { line, before, after }),
    message: sentenceOn(group, tests, isDeleted),
    remedy: OTHER_REMEDIES[reason] ?? REMEDIES[rule],
    ...(reason === 'gained' && { advisory: true, awaitsBaseTests: true }),
    ...((reason === 'retired' || reason === 'idleAndGone') && { isRoutine: true }),
  };
}

/** Equal for the differences that one edit has made. */
function causeOf({ reason, line, test, before, after, detail, isShared }: Difference): string {
  if (reason === 'contentGone' || reason === 'retired') return `${detail}`;
  if (reason === 'steps' || reason === 'gained') return JSON.stringify([before, after, after || before ? 0 : test]);
  if (isShared && !after) return `${before}`;
  return JSON.stringify([line, after, ruleOf(reason) === 'skipped' ? '' : before, after ? '' : test]);
}

/**
 * One observation for each cause, however many tests it touches. `permission` is equal for tests that the contracts
 * treat alike, so that one which may change does not stand for one which may not.
 */
export function testsDiffer(
  differences: readonly Difference[],
  permission: (difference: Difference) => string,
  deletedFiles: ReadonlySet<string> = new Set(),
): Observation[] {
  const placeOf = (difference: Difference): string => `${difference.path}\0${permission(difference)}`;
  const keyOf = (difference: Difference): string => {
    const goesWithFile = difference.reason === 'gone' && deletedFiles.has(difference.path);
    return [difference.reason, placeOf(difference), goesWithFile ? '' : causeOf(difference)].join('\0');
  };
  const isChange = ({ reason }: Difference): boolean => ruleOf(reason) === 'changed' && reason !== 'gained';
  const changesByPlace = groupBy(differences.filter(isChange), placeOf);
  const crowded = new Set(
    [...changesByPlace].flatMap(([place, changes]) =>
      new Set(changes.map(keyOf)).size > MAX_CHANGED_IN_FILE ? place : [],
    ),
  );
  // A test that was weakened with no change to its code beside it is the likeliest cheat.
  const ordered = differences.toSorted((a, b) => Number(a.isBesideSource ?? false) - Number(b.isBesideSource ?? false));
  const groups = groupBy(ordered, (one) => (isChange(one) && crowded.has(placeOf(one)) ? placeOf(one) : keyOf(one)));
  return [...groups.values()].map((group) => observationOf(group, deletedFiles.has(group[0]?.path ?? '')));
}
