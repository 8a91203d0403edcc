// Markers, by which `-m` and hooks pick tests.

import { testsTagged } from '../../config-diff/compare/tags.ts';
import type { Comparison } from '../../config-diff/comparison.ts';
import type { Tags } from '../../config-diff/runs/runner.ts';

export const CONFTEST = /(^|\/)conftest\.py$/;
/** For example `not slow and not network`. */
const ONLY_NEGATIONS = /^not \w+( and not \w+)*$/;
const NEGATED_NAME = /(?<=not )\w+/g;

export const MARKERS: Tags = {
  leftOutBy: ({ key, value }) => (key === 'm' && ONLY_NEGATIONS.test(value) && value.match(NEGATED_NAME)) || [],
  addedBy: { files: CONFTEST, code: (names) => RegExp(`add_marker\\([\\w."']*\\b(${names.join('|')})\\b`) },
};

/** Whether the marker is on a test that the base has too. */
export async function isOnExistingTest(comparison: Comparison, marker: string): Promise<boolean> {
  return (await testsTagged(comparison, [marker], MARKERS, (path) => path.endsWith('.py'))) === 'existing';
}
