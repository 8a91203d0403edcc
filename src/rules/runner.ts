import { HAND_OFF, type Observation } from '../model/finding.ts';
import type { Located } from '../runners/settings/loosenings.ts';

export function runnerChanged(loosening: Located): Observation {
  return {
    rule: 'runner.changed',
    ...loosening,
    remedy: `Undo this, and make the tests pass as they were run before. If it has to change, ${HAND_OFF}.`,
  };
}
