// A test that was merged into another, or moved into set-up or out of a table, has no result under its old name.
import { ResultIndex } from '../../execution/results-of-tests.ts';
import { scanTests } from '../../execution/test-source.ts';
import { languageOf } from '../../languages/index.ts';
import { type CommandRun, type TestResult, titleOf } from '../../model/run.ts';
import { testsWithStatus } from '../../rules/completeness.ts';
import { identity } from '../../rules/runs.ts';
import { unrunTests } from '../proof/unrun-tests.ts';
import type { Inspection } from '../static/test-changes.ts';
import type { CommandContext } from './runs.ts';

const LOSES_CHECKS: ReadonlySet<string> = new Set(['test.removed', 'test.skipped', 'test.weakened', 'test.frozen']);

/**
 * Leaves out of the `lost` tests those that live on in another form. For that, the comparison of the two versions must
 * have found nothing lost, the old form must pass on the new code, and all tests that the change wrote must have run.
 */
export async function withoutRewritten(
  context: CommandContext,
  lost: readonly TestResult[],
  head: CommandRun,
  withBaseTests: CommandRun | undefined,
  { observations, written }: Inspection,
): Promise<TestResult[]> {
  const { change, tools } = context;
  if (lost.length === 0 || !withBaseTests) return [...lost];
  const reported = new Set(head.tests.map(identity));
  const passing = new Set(testsWithStatus(withBaseTests, 'passed').map(identity));
  const withLosses = new Set(observations.filter(({ rule }) => LOSES_CHECKS.has(rule)).map(({ path }) => path));
  const compared = new Set(
    change.files.map(({ path }) => path).filter((path) => languageOf(path) && !withLosses.has(path)),
  );
  const mayLiveOn = lost.filter(
    (test) => compared.has(test.file ?? '') && !reported.has(identity(test)) && passing.has(identity(test)),
  );
  if (mayLiveOn.length === 0 || (await unrunTests(context, [head], written)).length > 0) return [...lost];

  const index = new ResultIndex(tools, mayLiveOn);
  const rewritten = new Set(written.flatMap((test) => index.of(test)));
  for (const path of new Set(mayLiveOn.flatMap(({ file }) => file ?? []))) {
    const titlesIn = async (text: Promise<string | undefined>): Promise<Set<string>> =>
      new Set(scanTests(tools, path, (await text) ?? '').map(({ title }) => title));
    const [before, after] = [await titlesIn(change.fork.text(path)), await titlesIn(change.head.text(path))];
    const hasWrittenTests = written.some((test) => test.path === path);
    // A title that neither version spells out is that of a row, and goes with an edit of its table.
    const isGone = (title: string): boolean => !after.has(title) && (before.has(title) || hasWrittenTests);
    for (const test of index.inFile(path)) if (isGone(titleOf(test))) rewritten.add(test);
  }
  return lost.filter((test) => !rewritten.has(test));
}
