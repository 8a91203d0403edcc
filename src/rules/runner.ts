import type { LocatedLoosening } from '../config-diff/locate.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';

export function runnerChanged({ isPastLimit, ...loosening }: LocatedLoosening): Observation {
  const remedy = isPastLimit
    ? `Split or simplify it so that it stays within the limit. If it has to be this way, ${HAND_OFF}.`
    : `Undo this, and make the tests pass as they were run before. If it has to change, ${HAND_OFF}.`;
  return { rule: 'runner.changed', ...loosening, remedy };
}
