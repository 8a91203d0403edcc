// Parses one version of one test file, and finds its tests.

import type { ListedTest } from '../model/listed-test.ts';
import { FALSE } from '../syntax/build.ts';
import { NOT_TEXT, startsWithNul } from '../syntax/lexical.ts';
import { TooComplex } from '../syntax/parser.ts';
import { lineAt } from '../syntax/spans.ts';
import type { Node, SourceFile } from '../syntax/tree.ts';
import type { Framework } from './assertions/framework.ts';
import type { TestDeclaration } from './suite.ts';
import { framesOf, titlesOf } from './suite.ts';
import type { Collected, FoundTests, TestReader, TestReaders } from './test-reader.ts';

const MAX_CHARACTERS = 2_000_000;

/** The tests and helpers of one version of one file. */
export interface TestFile extends FoundTests {
  readonly source: SourceFile;
  readonly language: TestReader;
  readonly frameworks: readonly Framework[];
  readonly tree: Node;
  readonly damaged: boolean;
  /** The text of each part that is nested too deeply to be read. */
  readonly tooDeep: readonly string[];
  /** How surely the file is collected. */
  readonly rank: Collected;
}

/** `whole` is false for a source file, of which only the inline tests count. Throws `TooComplex`. */
export async function readTestFile(language: TestReader, written: SourceFile, whole: boolean): Promise<TestFile> {
  if (startsWithNul(written.text)) throw new TooComplex(NOT_TEXT);
  if (written.text.length > MAX_CHARACTERS) throw new TooComplex('is larger than 2 MB');
  const source = { path: written.path, text: language.lexical.normalise(written.text) };
  const { tree, damaged, tooDeep } = await language.parse(source);
  const frameworks = language.frameworks.filter(({ when }) => when?.test(source.text) ?? true);
  const rank = language.collected(source);
  return { source, language, frameworks, tree, damaged, tooDeep, rank, ...language.find(tree, source, whole) };
}

export function asListed(test: TestDeclaration): ListedTest {
  const frames = framesOf(test.frame);
  const maySkip = (step: Node): boolean => step.kind === 'skip' && step.condition.hash !== FALSE.hash;
  return {
    titles: titlesOf(test),
    line: lineAt(test.at.source, test.at.start),
    lastLine: lineAt(test.at.source, test.at.end),
    skipped: frames.some(({ steps }) => steps.some(maySkip)),
    focused: test.focused === true,
    parameterised: test.computed === true || frames.some(({ tables }) => tables.length > 0),
  };
}

/** The tests that a file declares. Undefined if their titles cannot be told, or the file is past the limits. */
export async function listTests(readers: TestReaders, path: string, text: string): Promise<ListedTest[] | undefined> {
  const language = await readers.readerFor(path);
  if (!language || language.titlesDifferInResults) return undefined;
  try {
    const { declarations } = await readTestFile(language, { path, text }, true);
    return declarations.filter(({ role }) => role === 'test').map(asListed);
  } catch (error) {
    // The callers then go by the runner's own results, as they do for a language that is not parsed.
    if (error instanceof TooComplex) return undefined;
    throw error;
  }
}
