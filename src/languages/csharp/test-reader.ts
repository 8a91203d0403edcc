import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm?path';
import { list } from '../../syntax/build.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { argumentsOf } from '../../syntax/parts.ts';
import { calledName, dottedName } from '../../syntax/query.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';
import { isInheritedHelper } from '../test-classes.ts';
import { unwrapMarkedRow } from './attributes.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { withoutGrammarGaps } from './grammar-gaps.ts';
import { CSHARP_TEXT } from './lexical.ts';
import { CSHARP } from './syntax.ts';

const ROW_WRAPPERS = ['TestCaseData', 'TheoryDataRow'];
const STARTS_TASK = ['Task.Run', 'Task.Factory.StartNew', 'ThreadPool.QueueUserWorkItem'];

export const CSHARP_TESTS: TestReader = {
  files: /\.cs$/,
  lexical: CSHARP_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const text = withoutGrammarGaps(source.text);
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source, { text });
    return { tree: CSHARP.one(root), damaged, tooDeep };
  },
  find: findTests,
  // A project compiles every file, whatever its name, except in the folders for its output.
  collected: ({ path }) => (/(^|\/)(bin|obj)\//.test(path) ? COLLECTED.never : COLLECTED.surely),
  frameworks: FRAMEWORKS,
  helpers: { moduleName: moduleNamer(), isVisible: isInheritedHelper },
  titlesDifferInResults: true,
  unwrapRow: (row) =>
    ROW_WRAPPERS.includes(calledName(row)) ? { values: list(argumentsOf(row)) } : unwrapMarkedRow(row),
  isDetached: (statement) => STARTS_TASK.includes(dottedName(statement)),
  failureTypes: ['Exception', 'XunitException', 'EqualException', 'TrueException'],
  typed: true,
};
