// Findings about the change's own source code.
import { groupBy } from '../model/collections.ts';
import type { Task } from '../model/contract.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import type { Overfit } from '../model/overfit.ts';
import { listSome } from '../model/text.ts';

/** A changed line that no test checks. */
export interface UntestedLine {
  readonly path: string;
  readonly line: number;
  /** Equal for the lines of one function, or of one run of changed lines. */
  readonly group: string;
  readonly functionName?: string;
  readonly isReached: boolean;
  readonly before: string;
  /** The mutant that survived. */
  readonly after?: string;
  /** The mutant differs only for one value, so it says less than the others. */
  readonly isBoundary: boolean;
}

const OVERFIT: Record<Overfit['kind'], { readonly what: string; readonly remedy: string }> = {
  'answers-test': {
    what: 'gives the expected value for the very input of',
    remedy: 'Take the special case out, and make the general rule give that value.',
  },
  'detects-runner': {
    what: 'looks for the test runner, so the tests may not see what users get',
    remedy: 'Make the code behave the same with and without the runner.',
  },
  'equals-everything': {
    what: 'makes an object equal to everything, so no assertion on it can fail',
    remedy: 'Compare the values.',
  },
  'replaces-assertion': {
    what: 'replaces a part of the assertion library',
    remedy: 'Take that out.',
  },
};

export function sourceOverfit(found: readonly Overfit[], tasks: readonly Task[]): Observation[] {
  return found.map(({ kind, path, line, code, test }) => ({
    rule: 'source.overfit',
    path,
    line,
    tasks: tasks.filter((task) => task.inScope(path)),
    message: `This new code ${OVERFIT[kind].what}${test ? ` "${test.name}" (${test.path}:${test.line})` : ''}.`,
    after: code,
    remedy: `${OVERFIT[kind].remedy} If the code is right as it is, ${HAND_OFF}.`,
  }));
}

function untestedGroup(shown: UntestedLine, all: readonly UntestedLine[]): Observation {
  const { path, line, functionName, isReached, before, after } = shown;
  const subject = functionName ? `this line of \`${functionName}\`` : 'this line';
  const others = all.filter((one) => one !== shown).map((one) => `${one.line}`);
  const also =
    others.length > 0 ? ` Also untested: ${others.length > 1 ? 'lines' : 'line'} ${listSome(others, 10)}.` : '';
  const fault = after === '' ? 'dropped' : 'changed as below';
  return {
    rule: 'source.untested',
    path,
    line,
    message:
      (isReached ? `Every test still passes when ${subject} is ${fault}.` : `No test reaches ${subject}.`) + also,
    before,
    after: after || undefined,
    remedy: isReached
      ? 'Add an assertion that fails on this fault, or take the code out if it makes no difference.'
      : 'Add a test that runs it and checks the result.',
  };
}

/** One finding for each function or run of changed lines. */
export function sourceUntested(lines: readonly UntestedLine[]): Observation[] {
  const sorted = lines.toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path) || a.line - b.line);
  return [...groupBy(sorted, ({ group }) => group).values()].flatMap((group) => {
    const shown = group.find(({ isBoundary }) => !isBoundary) ?? group[0];
    return shown ? untestedGroup(shown, group) : [];
  });
}
