// The written tests that the commands did not run to a pass.
import { ResultIndex } from '../../execution/results-of-tests.ts';
import { testSourceOf } from '../../execution/test-source.ts';
import { type CommandRun, JUNIT, namedTests } from '../../model/run.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import type { VacuousTest } from '../../rules/vacuous.ts';
import type { CommandContext } from '../commands/runs.ts';

/** `runs` are those on the judged tree. A test that the parser has seen skipped is left out. */
export async function unrunTests(
  { change, tools }: CommandContext,
  runs: readonly CommandRun[],
  written: readonly WrittenTest[],
): Promise<VacuousTest[]> {
  const index = new ResultIndex(
    tools,
    runs.flatMap(({ tests }) => tests),
  );
  const seesEveryTest = runs.every((run) => namedTests(run).length > 0);
  const texts = new Map<string, { text: string; lines: string[] }>();
  const found: VacuousTest[] = [];
  for (const test of written.filter(({ flaw }) => flaw !== 'skipped')) {
    const { path, parameterised } = test;
    const results = index.of(test);
    if (results.length > 0) {
      if (results.every(({ status }) => status === 'skipped')) found.push({ test, reason: 'skipped-itself' });
      continue;
    }
    const text = texts.get(path)?.text ?? (await change.head.text(path)) ?? '';
    const { lines } = texts.get(path) ?? { lines: text.split('\n') };
    texts.set(path, { text, lines });
    const source = testSourceOf(tools, path);
    const inFile = index.inFile(path);
    // A computed title, and a display name in a report, may be anything.
    const mayHaveOtherName = inFile.length > 0 && (parameterised || inFile.some(({ runner }) => runner === JUNIT));
    const mayBeInHelper = source?.exportsCode?.(text) === true && (parameterised || index.hasTitleOf(test));
    const isReported = source?.isReported?.(test, lines) ?? true;
    if (seesEveryTest && isReported && !mayHaveOtherName && !mayBeInHelper) found.push({ test, reason: 'not-run' });
  }
  return found;
}
