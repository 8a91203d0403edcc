// The tests that a suite's source declares. Their order gives them their numbers.

import { testSourceOf } from '../execution/test-source.ts';
import type { ExecutionTools } from '../execution/tools.ts';
import { languageOf, TEST_READERS } from '../languages/index.ts';
import { toText } from '../model/decode.ts';
import { isUtf16 } from '../model/encode.ts';
import { isFixture } from '../model/fixtures.ts';
import { listTests } from '../test-diff/test-file.ts';
import { executionTools } from '../tools/execution.ts';
import type { HiddenFile, Suite } from './suite.ts';

export interface HiddenTest {
  readonly number: number;
  readonly path: string;
  /** Its suites, and its own title. */
  readonly titles: readonly string[];
  /** Where a title may be computed: the fixed text around the computed parts. */
  readonly pieces?: readonly string[];
  readonly skipped: boolean;
}

export interface SuiteContents {
  readonly paths: readonly string[];
  readonly tests: readonly HiddenTest[];
  /** The files that a runner is pointed at. */
  readonly entries: readonly string[];
  /** How many of those are too large or too complex for their tests to be listed. They are run all the same. */
  readonly unlisted: number;
  /** One of those is UTF-16, which most runners cannot load. */
  readonly hasUtf16: boolean;
  /** What hidden files import from the project, without endings. */
  readonly imports: readonly string[];
}

interface FileContents {
  readonly path: string;
  /** It is in a language that the gate parses. */
  readonly isSource: boolean;
  readonly isUnlisted: boolean;
  readonly isUtf16: boolean;
  readonly isEntry: boolean;
  readonly imports: readonly string[];
  readonly tests: readonly Omit<HiddenTest, 'number'>[];
}

/** For example `cart.test.js`, `test_cart.py` and `CartTest.java`. */
const NAMED_AS_TEST = /(^|[/._-])(test|spec)s?[._-][^/]*$|Tests?\.\w+$/;

async function readFile(tools: ExecutionTools, { path, content }: HiddenFile): Promise<FileContents> {
  const source = testSourceOf(tools, path);
  const text = toText(content);
  const lines = text.split('\n');
  const listed = await listTests(TEST_READERS, path, text);
  const reported = (listed ?? []).filter((test) => source?.isReported?.(test, lines) ?? true);
  const isSource = languageOf(path) !== undefined;

  const hasTestName = NAMED_AS_TEST.test(path);
  const seemsToHoldTests = (): boolean =>
    hasTestName || source?.testTargets?.test(path) || (source?.scan(text, path).length ?? 0) > 0;
  const holdsTests = listed ? listed.length > 0 : isSource && seemsToHoldTests();
  // A file that exports code and declares tests may be a helper, whose tests run when another file calls it.
  const mayBeHelper = source?.importsOf !== undefined && source.exportsCode?.(text);
  return {
    path,
    isSource,
    isUnlisted: isSource && !listed,
    isUtf16: isUtf16(content),
    isEntry: mayBeHelper ? hasTestName && holdsTests : hasTestName || holdsTests,
    imports: source?.importsOf?.(path, text) ?? [],
    tests: reported.map((test) => {
      const { titles, skipped } = test;
      return { path, titles, skipped, pieces: source?.fixedPartsOfTitle?.(test, lines) };
    }),
  };
}

/** Returns the items that pass `isPreferred`, or all if none does. */
function preferring<T>(items: readonly T[], isPreferred: (item: T) => boolean): readonly T[] {
  return items.some(isPreferred) ? items.filter(isPreferred) : items;
}

export async function contentsOf({ files }: Suite): Promise<SuiteContents> {
  const tools = await executionTools();
  const isSupport = (path: string): boolean => isFixture(path) || !!testSourceOf(tools, path)?.supportFiles?.test(path);
  const all = await Promise.all(files.filter(({ path }) => !isSupport(path)).map((file) => readFile(tools, file)));
  const sources = preferring(all, ({ isSource }) => isSource);
  const entries = preferring(sources, ({ isEntry }) => isEntry);
  return {
    paths: files.map(({ path }) => path),
    tests: all.flatMap(({ tests }) => tests).map((test, index) => ({ ...test, number: index + 1 })),
    entries: entries.map(({ path }) => path),
    unlisted: entries.filter(({ isUnlisted }) => isUnlisted).length,
    hasUtf16: entries.some((entry) => entry.isUtf16),
    imports: all.flatMap(({ imports }) => imports),
  };
}
