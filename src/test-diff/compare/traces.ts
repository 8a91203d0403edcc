// Compares two versions of one test.

import { textOf } from '../../syntax/spans.ts';
import type { Loss } from '../difference.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { compareAssertions, type ExplainedBySource } from './assertions.ts';
import { changedImport } from './imports.ts';
import type { Pairing } from './pairing.ts';
import { isSkipped, newlySkipped } from './skips.ts';
import { edited, emptied, stepsDiffer } from './steps.ts';

export const NOTHING_EXPLAINED: ExplainedBySource = () => false;

/** The assertion is written as it was, so the cause lies in what leads up to it. */
function readsAlike({ before, after }: Loss): boolean {
  return !!before && !!after && textOf(before).replace(/\s/g, '') === textOf(after).replace(/\s/g, '');
}

/**
 * The gravest thing that happened to a test, or to each of its subtests that are gone. `elsewhere` holds the steps of
 * the tests that took over some of its assertions.
 */
export function compareTraces(
  old: TestTrace,
  now: TestTrace,
  pairing: Pairing<RecordedAssertion>,
  elsewhere: ReadonlySet<number>,
  isExplained: ExplainedBySource,
): readonly Loss[] {
  const { weakened, changed } = compareAssertions(pairing, now, isExplained);
  const skipped = newlySkipped(old, now, pairing.pairs);
  if (skipped && skipped.reason !== 'steps') return [skipped];
  const losses = old.assertions.length === 0 ? [emptied(old, now) ?? []].flat() : weakened;
  // A test that did not run enforced nothing.
  if (losses.length > 0) return isSkipped(old) ? [{ ...losses[0], reason: 'assertion' }] : losses;
  if (changed) return [readsAlike(changed) ? edited(old, now) : changed];
  if (skipped) return [skipped];
  const wasEmpty = old.assertions.length + old.steps.length === 0;
  const hasOtherSteps = !wasEmpty && stepsDiffer(old, now, pairing.pairs, elsewhere);
  return [(hasOtherSteps ? edited(old, now) : changedImport(old, now)) ?? []].flat();
}
