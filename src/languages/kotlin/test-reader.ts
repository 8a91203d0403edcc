import grammar from '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm?path';
import { list } from '../../syntax/build.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { argumentsOf } from '../../syntax/parts.ts';
import { dottedName } from '../../syntax/query.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';
import { isInheritedHelper } from '../test-classes.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { withoutGrammarGaps } from './grammar-gaps.ts';
import { KOTLIN_TEXT } from './lexical.ts';
import { KOTLIN } from './syntax.ts';

const ROW_WRAPPERS = ['Arguments.of', 'Arguments.arguments', 'arguments', 'Pair', 'Triple'];
const STARTS_THREAD = ['thread', 'GlobalScope.launch', 'GlobalScope.async'];

export const KOTLIN_TESTS: TestReader = {
  files: /\.kt$/,
  lexical: KOTLIN_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const text = withoutGrammarGaps(source.text);
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source, { text });
    return { tree: KOTLIN.one(root), damaged, tooDeep };
  },
  find: findTests,
  // A file's name need not be that of its class, so it says nothing.
  collected: ({ path }) => (path.includes('/resources/') ? COLLECTED.never : COLLECTED.surely),
  frameworks: FRAMEWORKS,
  helpers: { moduleName: moduleNamer(), isVisible: isInheritedHelper },
  titlesDifferInResults: true,
  unwrapRow: (row) => (ROW_WRAPPERS.includes(dottedName(row)) ? { values: list(argumentsOf(row)) } : undefined),
  // Projects overload `assertThat` for their own types. Which overload a call means cannot be told without those types.
  isOpaqueHelper: ({ text }) => text === 'assertThat',
  isDetached: (statement) => STARTS_THREAD.includes(dottedName(statement)),
  // A failed assertion is an Error, which Exception does not cover.
  failureTypes: ['Error', 'Throwable'],
  typed: true,
};
