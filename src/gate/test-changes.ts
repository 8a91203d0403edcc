import type { Observation } from '../model/finding.ts';
import type { Trial } from './trial.ts';

/** `test.removed`, `test.skipped`, `test.weakened` and `test.changed`. */
export async function testObservations(_trial: Trial): Promise<Observation[]> {
  return [];
}
