// Findings on tests that fail on the base too, or only now and then as the base has them.
import { HAND_OFF, type Observation } from '../model/finding.ts';
import type { CommandRun, TestResult } from '../model/run.ts';
import { count, listSome } from '../model/text.ts';
import { namesOfTests, placeOfTests, usefulOutput } from './describe-run.ts';
import { FIND_FLAKE } from './verify.ts';

/** Adds to a task's `verify.failed`. `shared` are those of its `total` failures that the base has too. */
export function failsOnBaseToo(failed: Observation, shared: readonly TestResult[], total: number): Observation {
  const one = shared.length <= 1;
  const subject = shared.length === total ? (one ? 'That' : 'All of those') : namesOfTests(shared);
  return {
    ...failed,
    message: `${failed.message} ${subject} ${one ? 'fails' : 'fail'} on the base too.`,
    remedy:
      `${failed.remedy} If the task is not meant to mend what fails on the base, its \`verify\` is too wide: ` +
      "a person narrows it to the task's own test files, and freezes the contract again.",
  };
}

export function lacksIgnoredFiles(
  run: CommandRun,
  tests: readonly TestResult[],
  paths: readonly string[],
): Observation {
  return {
    rule: 'verify.incomplete',
    ...placeOfTests(tests),
    message:
      `\`${run.command}\` fails ${count(tests.length, 'test')} here and on the base, so the change was not checked by ${namesOfTests(tests)}. ` +
      `The checkout lacks ${listSome(paths)}, which git ignores.`,
    remedy: `List what the tests need under the policy's \`copy\`, or have \`setup\` make it. Until then, ${HAND_OFF}.`,
    output: usefulOutput(run, tests),
  };
}

/** `tests` failed in `run`, which had the base's tests on the new code, and passed in another such run. */
export function flakyAsOnBase(run: CommandRun, tests: readonly TestResult[]): Observation[] {
  if (tests.length === 0) return [];
  const message = `${namesOfTests(tests)} failed on the new code as the base has ${tests.length > 1 ? 'them' : 'it'}, and passed when run again. That is a flake, and no regression.`;
  return [
    { rule: 'verify.flaky', ...placeOfTests(tests), message, remedy: FIND_FLAKE, output: usefulOutput(run, tests) },
  ];
}
