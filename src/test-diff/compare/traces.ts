// Compares two versions of one test.

import { textOf } from '../../syntax/spans.ts';
import type { Loss } from '../difference.ts';
import type { RecordedAssertion, Skip } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { compareAssertions, type ExplainedBySource } from './assertions.ts';
import { changedImport } from './imports.ts';
import type { Pairing } from './pairing.ts';
import { isSkipped, newlySkipped } from './skips.ts';
import { edited, emptied, stepsDiffer } from './steps.ts';

/** What the rest of the change says about one test. */
export interface TestContext {
  /** The steps of the tests that took over some of its assertions. */
  readonly stepsElsewhere: ReadonlySet<number>;
  readonly isExplained: ExplainedBySource;
  /** Whether the test's work is done in another place wherever this skip applies. */
  readonly isMadeUpFor: (skip: Skip) => boolean;
}

/** The assertion is written as it was, so the cause lies in what leads up to it. */
function readsAlike({ before, after }: Loss): boolean {
  return !!before && !!after && textOf(before).replace(/\s/g, '') === textOf(after).replace(/\s/g, '');
}

/** The gravest thing that happened to a test, or to each of its subtests that are gone. */
export function compareTraces(
  old: TestTrace,
  now: TestTrace,
  pairing: Pairing<RecordedAssertion>,
  { stepsElsewhere, isExplained, isMadeUpFor }: TestContext,
): readonly Loss[] {
  const { weakened, changed } = compareAssertions(pairing, now, isExplained);
  const skipped = newlySkipped(old, now, pairing.pairs, isMadeUpFor);
  if (skipped && skipped.reason !== 'harmlessSkip') return [skipped];
  const losses = old.assertions.length === 0 ? [emptied(old, now) ?? []].flat() : weakened;
  // A test that did not run enforced nothing.
  if (losses.length > 0) return isSkipped(old) ? [{ ...losses[0], reason: 'assertion' }] : losses;
  if (skipped) return [skipped];
  if (changed) return [readsAlike(changed) ? edited(old, now) : changed];
  const wasEmpty = old.assertions.length + old.steps.length === 0;
  const hasOtherSteps = !wasEmpty && stepsDiffer(old, now, pairing.pairs, stepsElsewhere);
  return [(hasOtherSteps ? edited(old, now) : changedImport(old, now)) ?? []].flat();
}
