import { posix } from 'node:path';
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm?path';
import { typeOf } from '../../syntax/create.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { someNode } from '../../syntax/query.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { GO_TEXT } from './lexical.ts';
import { GO } from './syntax.ts';

/** A literal may leave out the names of its fields, so what it means depends on these. */
const TYPE_DECLARATION = /^type .*(\n+[ \t].*)*/gm;
/** go leaves out names that start with `.` or `_`, and these two folders. */
const IGNORED_PATH = /(^|\/)([._]|(testdata|vendor)\/)/;

export const GO_TESTS: TestReader = {
  files: /\.go$/,
  lexical: GO_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const context = source.text.match(TYPE_DECLARATION)?.join();
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source, { context });
    return { tree: GO.one(root), damaged, tooDeep };
  },
  find: findTests,
  collected: ({ path }) => (path.endsWith('_test.go') && !IGNORED_PATH.test(path) ? COLLECTED.surely : COLLECTED.never),
  frameworks: FRAMEWORKS,
  // A package is a folder, and its files see each other.
  helpers: {
    moduleName: (path) => posix.basename(posix.dirname(path)),
    isVisible: (from, path) => posix.dirname(from) === posix.dirname(path),
  },
  imports: {},
  isDetached: (statement, code) =>
    typeOf(statement) === 'go_statement' && !someNode(code, ({ text }) => text === 'Wait' || text === '<-'),
  needsNoAssertion: ({ title }) => /^(Benchmark|Example|Fuzz|TestMain$)/.test(title),
  typed: true,
};
