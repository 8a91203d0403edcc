import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-php.wasm?path';
import { grammarAt } from '../../syntax/parser.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';
import { isInheritedHelper } from '../test-classes.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { PEST } from './frameworks/pest.ts';
import { PHPUNIT } from './frameworks/phpunit.ts';
import { PHP_TEXT } from './lexical.ts';
import { PHP } from './syntax.ts';

export const PHP_TESTS: TestReader = {
  files: /\.php$/,
  lexical: PHP_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source);
    return { tree: PHP.one(root), damaged, tooDeep };
  },
  find: findTests,
  // The tests of an abstract class run in its subclasses, whatever its file is called.
  collected: ({ path, text }) =>
    path.endsWith('Test.php') || /^abstract class /m.test(text) ? COLLECTED.surely : COLLECTED.perhaps,
  frameworks: [PEST, PHPUNIT],
  helpers: { moduleName: moduleNamer(), isVisible: isInheritedHelper },
  titlesDifferInResults: true,
  focusAffectsOtherFiles: async () => true,
  failureTypes: ['Throwable', 'Exception', 'RuntimeException', 'ExpectationFailedException'],
  assignsLocally: true,
};
