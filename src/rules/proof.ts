// `task.unproven`: a task whose commands pass, and that has not shown the proof that it owes.
import type { ActiveContract } from '../model/contract.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import type { Shortfall, UnprovenTask } from '../model/proof.ts';
import { listSome } from '../model/text.ts';

const ADD_TEST = `Do the work, and add a test that fails without it. If no test can show it, ${HAND_OFF}.`;

function wordingOf(shortfall: Shortfall, command: string): readonly [why: string, remedy: string] {
  const tests = 'tests' in shortfall ? shortfall.tests : [];
  const names = listSome(
    tests.map((name) => `"${name}"`),
    3,
  );
  const verb = (one: string, several: string): string => (tests.length > 1 ? several : one);
  switch (shortfall.kind) {
    case 'no-code':
      return [
        'only comments and layout have changed in its scope.',
        `Do the work. If there is none to do, ${HAND_OFF}.`,
      ];
    case 'no-failing-test': {
      const passing = tests.length > 0 ? ` ${names} ${verb('passes', 'pass')} on the old code too.` : '';
      return [`no test of \`${command}\` fails when its source changes are taken back.${passing}`, ADD_TEST];
    }
    case 'not-run':
      return [
        `\`${command}\` skipped ${names}, or does not run ${verb('it', 'them')}, and no other test fails without its source changes.`,
        `See that the command runs a test of this work. If it cannot, ${HAND_OFF}.`,
      ];
    case 'needs-only-names':
      return [
        `${names} ${verb('needs', 'need')} the new code only to exist, and still ${verb('passes', 'pass')} when its functions do nothing.`,
        'Call the real code, and assert the result that it should give.',
      ];
    case 'flaky':
      return [
        `${names} failed without its source changes, but the outcome was not the same when run again.`,
        'Add a test that always fails on the old code, and always passes on the new.',
      ];
    case 'undecided':
      return [
        `${names} cannot be loaded without its source changes. Whether ${verb('it checks', 'they check')} what the new code does was not seen, because that code does not compile with its functions emptied.`,
        'Have a person look at whether these tests check the new behaviour.',
      ];
    case 'command-passes':
      return [
        `\`${command}\` gives no per-test results, and also passes when its source changes are taken back.`,
        `Do the work, so that the command goes from red to green. If it does not run this work's tests, ${HAND_OFF}.`,
      ];
    case 'no-new-test':
      return [
        `its scope holds only tests, and \`${command}\` has passed no new test there that can fail.`,
        'Add a test that the command runs, and that asserts a result.',
      ];
  }
}

/** A task without `proof` is done without it, so there this is only a warning. */
export function taskUnproven({ task, shortfall }: UnprovenTask, contracts: readonly ActiveContract[]): Observation {
  const [why, remedy] = wordingOf(shortfall, task.verify);
  return {
    rule: 'task.unproven',
    path: contracts.find(({ contract }) => contract.tasks.includes(task))?.path,
    line: task.line,
    tasks: [task],
    advisory: task.proof === undefined || shortfall.kind === 'undecided',
    message: `Task ${task.id} is not proven: ${why}`,
    remedy,
  };
}
