import { mayHoldInlineTests } from '../../languages/test-files.ts';
import type { Observation } from '../../model/finding.ts';
import type { TestFileEdit, WrittenTest } from '../../model/written-test.ts';
import type { Renames } from '../../test-diff/source/source-change.ts';
import type { CheckContext } from '../judge/context.ts';

export interface Inspection {
  readonly observations: Observation[];
  /** What was compared only in part, and why. */
  readonly notes: string[];
  /** The tests that the change adds or edits. */
  readonly written: readonly WrittenTest[];
  /** For each parsed file whose tests have changed. */
  readonly fileEdits: ReadonlyMap<string, TestFileEdit>;
  /** For each test file of the base, the renames of the source code that it follows. */
  readonly renamed?: ReadonlyMap<string, Renames>;
  /** The tests that went with the code that they tested. */
  readonly retired?: readonly { readonly path: string; readonly test?: string }[];
}

export const NOTHING_INSPECTED: Inspection = { observations: [], notes: [], written: [], fileEdits: new Map() };

/** `test.removed`, `test.skipped`, `test.weakened` and `test.changed`. */
export async function inspectTests(context: CheckContext): Promise<Inspection> {
  const { change, isTestFile, policy } = context;
  const files = change.files.filter(({ path }) => isTestFile(path) || mayHoldInlineTests(path, policy));
  if (files.length === 0) return NOTHING_INSPECTED;
  return (await import('./test-edits.ts')).compareTestFiles(context, files);
}
