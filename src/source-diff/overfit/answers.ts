// Tells the special cases that only answer a test from base cases, guards and real lookup tables.
import { groupBy } from '../../model/collections.ts';
import type { Example } from './examples.ts';
import { answerOf } from './literals.ts';
import { type SpecialCase, valuesInText } from './special-cases.ts';

export interface AnsweredTest {
  readonly specialCase: SpecialCase;
  readonly example: Example;
}

function hasSeveralValues({ keys }: SpecialCase): boolean {
  return keys.length > 1 || keys.some((key) => valuesInText(key).length > 0);
}

function answers(specialCase: SpecialCase, { answer, inputs, calledNames }: Example): boolean {
  const { keys, result, functionName, form } = specialCase;
  if (answer !== answerOf(result) || inputs.size === 0) return false;
  const isInput = (key: (typeof keys)[number]): boolean => {
    const values = valuesInText(key);
    return inputs.has(key.text) || (values.length > 0 && values.every((value) => inputs.has(value)));
  };
  // Several equal values are no accident, so the test may then reach the code through other functions.
  const isReached = calledNames.has(functionName) || (form !== 'constant' && hasSeveralValues(specialCase));
  return isReached && keys.every(isInput);
}

/** Honest code singles out names and codes, such as `'utf8'` or 404. It seldom does so for a list, a sum or a sentence. */
function isArbitraryInput(specialCase: SpecialCase): boolean {
  const { keys, result } = specialCase;
  const hasNumber = keys.some(({ kind }) => kind === 'number');
  if (keys.some((key) => valuesInText(key).length > 0 || /\S\s+\S/.test(key.text))) return true;
  return hasNumber && (keys.length > 1 || result.every(({ kind }) => kind !== 'string'));
}

/** `isGiven` says that the test was there before the work, so the code was written to fit it. */
function isOverfit({ specialCase, example }: AnsweredTest, hasSiblings: boolean, isGiven: boolean): boolean {
  const { form, hasGeneralRule } = specialCase;
  if (form === 'constant') return isGiven;
  if (!isArbitraryInput(specialCase)) return isGiven && hasGeneralRule && !hasSiblings && example.inputs.size === 1;
  return isGiven || hasGeneralRule || (form === 'branch' && !hasSiblings && hasSeveralValues(specialCase));
}

/** `cases` are all those of one file. */
export function answeredTests(
  cases: readonly SpecialCase[],
  examples: readonly Example[],
  isGiven: (example: Example) => boolean,
): AnsweredTest[] {
  const byAnswer = groupBy(examples, ({ answer }) => answer);
  return [...groupBy(cases, ({ subject }) => subject).values()].flatMap((siblings) => {
    const answered = siblings.flatMap((specialCase) => {
      const fitting = byAnswer.get(answerOf(specialCase.result))?.filter((one) => answers(specialCase, one)) ?? [];
      const example = fitting.find(isGiven) ?? fitting[0];
      return example ? { specialCase, example } : [];
    });
    // A table that also has rows for which no test asks was not written from the tests.
    if (answered.length < siblings.length) return [];
    return answered.filter((one) => isOverfit(one, siblings.length > 1, isGiven(one.example)));
  });
}
