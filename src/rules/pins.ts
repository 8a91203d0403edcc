import { HAND_OFF, type Observation } from '../model/finding.ts';

export type PinState = 'changed' | 'gone' | 'behind';

export function testFrozen(contract: string, path: string, state: PinState): Observation {
  if (state === 'behind') {
    return {
      rule: 'test.frozen',
      path,
      message: `Contract "${contract}" pins a version of this file that the branch does not have yet.`,
      remedy: 'Merge the base branch, or rebase on it.',
    };
  }
  return {
    rule: 'test.frozen',
    path,
    message: `This file is pinned by contract "${contract}", and it ${state === 'gone' ? 'is gone' : 'has changed'}.`,
    remedy: `Restore it, and put new tests in another file. If the test is wrong, ${HAND_OFF}.`,
  };
}
