import type { Observation } from '../model/finding.ts';
import type { Trial } from './trial.ts';

/** `runner.changed`. */
export async function runnerObservations(_trial: Trial): Promise<Observation[]> {
  return [];
}
