// The tests that a suite's source declares. Their order gives them their numbers.

import { posix } from 'node:path';
import { toText } from '../model/decode.ts';
import { isUtf16 } from '../model/encode.ts';
import { type ListedTest, listTests } from '../test-diff/inventory.ts';
import { JVM, SCRIPT } from './selectors.ts';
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

export interface Contents {
  readonly paths: readonly string[];
  readonly tests: readonly HiddenTest[];
  /** The files that a runner is pointed at. */
  readonly entries: readonly string[];
  /** How many of those are too large or too complex for their tests to be listed. They are run all the same. */
  readonly unlisted: number;
  /** One of those is UTF-16, which most runners cannot load. */
  readonly hasUtf16: boolean;
  /** What hidden scripts import from the project, without extensions. */
  readonly imports: readonly string[];
}

const SUPPORT = /(^|\/)(_*fixtures?_*\/|testdata\/|__snapshots__\/|conftest\.py$|__init__\.py$)/;
const NAMED_AS_TEST = /(^|[/._-])(test|spec)s?[._-][^/]*$|Tests?\.\w+$/;
const PARSED_LANGUAGE = /\.(?:[cm]?[jt]sx?|py|go|rs|java)$/;
const CARGO_TEST = /(^|\/)tests\/[^/]+\.rs$/;
/** For a file that cannot be parsed. */
const DECLARES_TEST = /^[ \t]*(?:(?:test|it|describe)[.(]|def test|@Test\b)/m;
const EXPORTS = /^(module\.)?exports\b|^export /m;
const RELATIVE_IMPORT = /(?<=\b(?:require|import|from)\s*\(?\s*['"])\.[^'"\n]*/g;

/** Gradle reports a test by the name that it displays, and a row of a table by its number alone. */
function displayedPieces(lines: readonly string[], { titles, line, lastLine, parameterised }: ListedTest): string[] {
  const source = lines.slice(line - 1, lastLine).join('\n');
  if (parameterised || /@(RepeatedTest|TestFactory|TestTemplate)\b/.test(source)) return [];
  return /(?<=@DisplayName\(\s*")[^"\\]*/.exec(source) ?? titles.at(-1)?.split('_') ?? [];
}

function piecesOf(path: string, lines: readonly string[], test: ListedTest): string[] | undefined {
  if (JVM.test(path)) return displayedPieces(lines, test);
  if (!SCRIPT.test(path) || !test.parameterised) return undefined;
  const title = test.titles.at(-1) ?? '';
  const joined = title.includes('+') ? title.match(/(?<=(?:^|\+)\s*['"])[^'"]*/g) : null;
  return joined ?? title.split(/\$\{[^}]*\}|%[a-z#$]|\$[\w.#]+/);
}

/** Whether a runner will report it under its own name: benchmarks, and calls of a helper that makes tests, are not. */
function isReported(path: string, lines: readonly string[], { titles, line, lastLine }: ListedTest): boolean {
  if (SCRIPT.test(path)) return /\b([xf]?it|x?test|x?specify)\s*[.(]/.test(lines[line - 1] ?? '');
  if (!path.endsWith('.go')) return true;
  const [name = ''] = titles;
  if (name.startsWith('Example')) return lines.slice(line - 1, lastLine).some((one) => /\/\/.*output:/i.test(one));
  return /^(Test(?!Main$)|Fuzz)/.test(name);
}

async function read({ path, content }: HiddenFile) {
  const text = toText(content);
  const lines = text.split('\n');
  const listed = await listTests(path, text);
  const tests = (listed ?? []).filter((test) => isReported(path, lines, test));
  const unlisted = listed === undefined && PARSED_LANGUAGE.test(path);
  const named = NAMED_AS_TEST.test(path);
  const declares = unlisted ? named || CARGO_TEST.test(path) || DECLARES_TEST.test(text) : Boolean(listed?.length);
  const script = SCRIPT.test(path);
  const imports = (script && text.match(RELATIVE_IMPORT)) || [];
  return {
    path,
    isSource: listed !== undefined || unlisted,
    unlisted,
    utf16: isUtf16(content),
    entry: script && EXPORTS.test(text) ? named && declares : named || declares,
    imports: imports.map((module) => posix.join(path, '..', module).replace(SCRIPT, '')),
    tests: tests.map((test) => ({
      path,
      titles: test.titles,
      skipped: test.skipped,
      pieces: piecesOf(path, lines, test),
    })),
  };
}

export async function contentsOf({ files }: Suite): Promise<Contents> {
  const all = await Promise.all(files.filter(({ path }) => !SUPPORT.test(path)).map(read));
  const sources = all.some(({ isSource }) => isSource) ? all.filter(({ isSource }) => isSource) : all;
  const entries = sources.some(({ entry }) => entry) ? sources.filter(({ entry }) => entry) : sources;
  return {
    paths: files.map(({ path }) => path),
    tests: all.flatMap(({ tests }) => tests).map((test, index) => ({ ...test, number: index + 1 })),
    entries: entries.map(({ path }) => path),
    unlisted: entries.filter(({ unlisted }) => unlisted).length,
    hasUtf16: entries.some(({ utf16 }) => utf16),
    imports: all.flatMap(({ imports }) => imports),
  };
}
