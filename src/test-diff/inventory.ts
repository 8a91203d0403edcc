import { TEST_READERS } from '../languages/index.ts';
import { NOT_TEXT, startsWithNul } from '../languages/test-files.ts';
import type { ListedTest } from '../model/listed-test.ts';
import { FALSE } from '../syntax/build.ts';
import { TooComplex } from '../syntax/parser.ts';
import { kid } from '../syntax/query.ts';
import { lineAt } from '../syntax/spans.ts';
import type { Node, SourceFile } from '../syntax/tree.ts';
import type { Framework } from './assertions/framework.ts';
import { framesOf, titlesOf } from './suite.ts';
import type { FoundTests, TestReader } from './test-reader.ts';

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
  readonly rank: number;
}

/** Nothing for a language that is not parsed. Throws `TooComplex`. */
export async function readTestFile(written: SourceFile, whole: boolean): Promise<TestFile | undefined> {
  const language = await TEST_READERS.readerFor(written.path);
  if (!language) return undefined;
  if (startsWithNul(written.text)) throw new TooComplex(NOT_TEXT);
  if (written.text.length > MAX_CHARACTERS) throw new TooComplex('is larger than 2 MB');
  const source = { path: written.path, text: language.lexical.normalise(written.text) };
  const { tree, damaged, tooDeep } = await language.parse(source);
  const frameworks = language.frameworks.filter(({ when }) => when?.test(source.text) ?? true);
  return {
    source,
    language,
    frameworks,
    tree,
    damaged,
    tooDeep,
    rank: language.collected(source),
    ...language.find(tree, source, whole),
  };
}

/** The tests that a file declares. Nothing if its language is not parsed, or it is past the limits. */
export async function listTests(path: string, text: string): Promise<ListedTest[] | undefined> {
  const inventory = await readTestFile({ path, text }, true).catch((error: unknown) => {
    // The callers then go by the runner's own results, as they do for a language that is not parsed.
    if (!(error instanceof TooComplex)) throw error;
  });
  return (inventory || undefined)?.declared
    .filter(({ role }) => role === 'test')
    .map((test) => {
      const frames = framesOf(test.frame);
      return {
        titles: titlesOf(test),
        line: lineAt(test.at.source, test.at.start),
        lastLine: lineAt(test.at.source, test.at.end),
        skipped: frames.some(({ steps }) =>
          steps.some((step) => step.kind === 'skip' && kid(step, 0).hash !== FALSE.hash),
        ),
        focused: test.focused === true,
        parameterised: test.computed === true || frames.some(({ tables }) => tables.length > 0),
      };
    });
}
