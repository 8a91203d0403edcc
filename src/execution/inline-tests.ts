// Tests that live in source files, and the examples in documentation that runners check.

import { groupBy } from '../model/collections.ts';
import type { RunnerId } from '../model/run.ts';
import type { ExecutionTools } from './tools.ts';

export interface InlineTests {
  /** Matches the paths of files that may hold such tests. */
  readonly files: RegExp;
  /** Finds the lines without which a test would not run. It needs the flag `g`. */
  readonly enabling: RegExp;
  /** Finds the lines that can keep one from running. It needs the flag `g`. */
  readonly disabling?: RegExp;
  /** Set if the run with the base's tests can put the base's inline tests back too. */
  readonly restore?: {
    /** Returns the source `after`, with its tests as `before` has them. */
    withEarlierTests(before: string, after: string): string;
    /** Matches the output of a run in which those tests did not compile. */
    readonly compileError: RegExp;
  };
}

/** The kinds of inline tests that these runners run. */
export function inlineTestsOf(tools: ExecutionTools, runners: readonly RunnerId[]): InlineTests[] {
  return tools.flatMap(({ id, inlineTests }) => (inlineTests && runners.includes(id) ? inlineTests : []));
}

/** Whether `other` has every line that `pattern` finds in `text`, at least as often. */
function keepsLines(pattern: RegExp, text: string, other: string): boolean {
  const available = groupBy(other.match(pattern) ?? [], (line) => line);
  return (text.match(pattern) ?? []).every((line) => available.get(line)?.pop() !== undefined);
}

/** Whether an edit of a source file may take tests out of a run, and leave no sign of it there. */
export function mayDropTests({ enabling, disabling }: InlineTests, before: string, after: string): boolean {
  const addsDisablingLine = disabling !== undefined && !keepsLines(disabling, after, before);
  return addsDisablingLine || !keepsLines(enabling, before, after);
}
