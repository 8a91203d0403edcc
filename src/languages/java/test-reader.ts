import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm?path';
import { list } from '../../syntax/build.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { argumentsOf } from '../../syntax/parts.ts';
import { dottedName } from '../../syntax/query.ts';
import type { SourceFile } from '../../syntax/tree.ts';
import type { Collected, TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { JAVA_TEXT } from './lexical.ts';
import { JAVA } from './syntax.ts';

/** The names that Surefire and Failsafe look for. */
const NAMED_AS_TEST = /(^|\/)Test[^/]*$|(Tests?|TestCase|IT)\.java$/;
const ROW_WRAPPERS = ['Arguments.of', 'Arguments.arguments', 'arguments'];

function collected({ path }: SourceFile): Collected {
  if (path.includes('/resources/')) return COLLECTED.never;
  return NAMED_AS_TEST.test(path) ? COLLECTED.surely : COLLECTED.perhaps;
}

export const JAVA_TESTS: TestReader = {
  files: /\.java$/,
  lexical: JAVA_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source);
    return { tree: JAVA.one(root), damaged, tooDeep };
  },
  find: findTests,
  collected,
  frameworks: FRAMEWORKS,
  helpers: { moduleName: moduleNamer() },
  imports: { interchangeable: /^(org\.)?junit|assertj|truth/ },
  unwrapRow: (row) => (ROW_WRAPPERS.includes(dottedName(row)) ? { values: list(argumentsOf(row)) } : undefined),
  // A failed assertion is an Error, which Exception does not cover.
  failureTypes: ['Error', 'Throwable'],
  typed: true,
};
