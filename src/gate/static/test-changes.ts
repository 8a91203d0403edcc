import { mayHoldInlineTests } from '../../inventory/test-files.ts';
import type { Observation } from '../../model/finding.ts';
import type { Trial } from '../judge/trial.ts';

/** `test.removed`, `test.skipped`, `test.weakened` and `test.changed`. */
export async function testObservations(trial: Trial): Promise<Observation[]> {
  const { change, isTestFile, policy } = trial;
  const files = change.files.filter(({ path }) => isTestFile(path) || mayHoldInlineTests(path, policy));
  if (files.length === 0) return [];
  return (await import('./test-edits.ts')).compareTestFiles(trial, files);
}
