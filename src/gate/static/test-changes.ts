import { mayHoldInlineTests } from '../../languages/test-files.ts';
import type { Observation } from '../../model/finding.ts';
import type { CheckContext } from '../judge/context.ts';

export interface Inspection {
  readonly observations: Observation[];
  /** What was compared only in part, and why. */
  readonly notes: string[];
}

/** `test.removed`, `test.skipped`, `test.weakened` and `test.changed`. */
export async function inspectTests(context: CheckContext): Promise<Inspection> {
  const { change, isTestFile, policy } = context;
  const files = change.files.filter(({ path }) => isTestFile(path) || mayHoldInlineTests(path, policy));
  if (files.length === 0) return { observations: [], notes: [] };
  return (await import('./test-edits.ts')).compareTestFiles(context, files);
}
