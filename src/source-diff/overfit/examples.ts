// The inputs and expected values that tests spell out.
import { FALSE, TRUE } from '../../syntax/build.ts';
import { descendants, lastName } from '../../syntax/query.ts';
import { lineAt } from '../../syntax/spans.ts';
import { isScalar } from '../../syntax/values.ts';
import { type Assertion, isEquality } from '../../test-diff/assertions/assertion.ts';
import { NO_LIBRARY } from '../../test-diff/compare/shared-helpers.ts';
import { casesOf } from '../../test-diff/compare/test-case.ts';
import type { TestFile } from '../../test-diff/test-file.ts';
import { answerOf, scalarsOf } from './literals.ts';

/** One assertion that some calls, on spelt-out input, give a spelt-out result. */
export interface Example {
  readonly path: string;
  readonly line: number;
  readonly test: string;
  readonly calledNames: ReadonlySet<string>;
  /** The text of every scalar in the input. */
  readonly inputs: ReadonlySet<string>;
  readonly answer: string;
}

function expectedAnswer(assertion: Assertion): string | undefined {
  const { relation, negated, expected } = assertion;
  if (relation === 'truthy') return answerOf([negated ? FALSE : TRUE]);
  const isExact = !negated && (isEquality(assertion) || relation === 'near');
  const scalars = isExact && expected[0] ? scalarsOf(expected[0]) : undefined;
  return scalars && answerOf(scalars);
}

/** Only the examples that expect one of `answers`. Throws `TooComplex`. */
export function examplesIn(file: TestFile, answers: ReadonlySet<string>): Example[] {
  const tests = casesOf(file, NO_LIBRARY).filter(({ test }) => test.role === 'test');
  return tests.flatMap(({ trace, name, test, path }) =>
    trace.assertions.flatMap((assertion) => {
      const answer = expectedAnswer(assertion);
      if (answer === undefined || !answers.has(answer)) return [];
      const parts = [...descendants(assertion.subject)];
      const calledNames = new Set(parts.filter(({ kind }) => kind === 'call' || kind === 'member').map(lastName));
      const inputs = new Set(parts.filter(isScalar).map(({ text }) => text));
      return { path, line: lineAt(test.at.source, test.at.start), test: name, calledNames, inputs, answer };
    }),
  );
}
