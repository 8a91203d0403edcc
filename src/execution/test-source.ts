// What a language's test files look like, as far as that is needed to hold a run's results against them.

import type { ListedTest } from '../model/listed-test.ts';
import type { SkipConditionSyntax } from './skip-conditions.ts';
import type { ExecutionTools } from './tools.ts';

/** A test or a suite that a quick scan has found. */
export interface ScannedTest {
  readonly title: string;
  readonly isSuite: boolean;
  /** The condition under which it is skipped, as code. It is empty if the test is always skipped. */
  readonly guard?: string;
}

/** How a language's tools say that something is missing. The first group of each pattern is its name. */
export interface LoadErrors {
  readonly missingModule: readonly RegExp[];
  /** Also for a function that has another signature. */
  readonly missingName: readonly RegExp[];
  /** Returns the files that may hold the module at `stem`, a path without an ending. */
  readonly filesOfModule?: (stem: string) => string[];
}

export interface TestSource {
  /** Matches the paths of the language's source files. */
  readonly files: RegExp;
  /**
   * Finds the tests whose titles are spelt out. It has to cover a whole suite within a second, so it does not parse.
   * A test that it misses is only not looked for in the results.
   */
  scan(text: string, path: string): ScannedTest[];
  readonly skipConditions?: SkipConditionSyntax;
  /** Whether other files may load this one as a helper. Its tests are then reported under theirs. */
  readonly exportsCode?: (text: string) => boolean;
  /** Whether a runner reports the test under its own name. A benchmark, for example, is not. */
  readonly isReported?: (test: ListedTest, lines: readonly string[]) => boolean;
  /** If a runner may show the test under a computed title, returns the fixed text around the computed parts. */
  readonly fixedPartsOfTitle?: (test: ListedTest, lines: readonly string[]) => string[] | undefined;
  /** Returns the project's files that a test file imports, as `withoutEnding` spells them. */
  readonly importsOf?: (path: string, text: string) => string[];
  /** Whether `file`, which a runner has reported, may have been compiled from `source`. */
  readonly isCompiledFrom?: (source: string, file: string) => boolean;
  /** Matches files that hold tests by their place, whatever their name is. */
  readonly testTargets?: RegExp;
  /** Matches files that lie among tests and only support them. */
  readonly supportFiles?: RegExp;
  /** Another interpreter than the task's own might load an installed copy of the project, and test that. */
  readonly needsTaskInterpreter?: true;
  readonly loadErrors?: LoadErrors;
}

export const MAX_SCANNED_CHARACTERS = 2_000_000;

export function testSourceOf(tools: ExecutionTools, path: string): TestSource | undefined {
  return tools.find(({ testSource }) => testSource?.files.test(path))?.testSource;
}

export function withoutEnding(path: string): string {
  return path.replace(/\.\w+$/, '');
}

/** False for a file that may declare tests, and is too long to look for them. */
export function isSearchable(tools: ExecutionTools, path: string, text: string): boolean {
  return text.length <= MAX_SCANNED_CHARACTERS || !testSourceOf(tools, path);
}

export function scanTests(tools: ExecutionTools, path: string, text: string): ScannedTest[] {
  if (text.length > MAX_SCANNED_CHARACTERS) return [];
  return testSourceOf(tools, path)?.scan(text, path) ?? [];
}
