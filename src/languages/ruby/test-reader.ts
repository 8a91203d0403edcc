import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-ruby.wasm?path';
import { isFixture } from '../../model/fixtures.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { dottedName } from '../../syntax/query.ts';
import type { SourceFile } from '../../syntax/tree.ts';
import type { Collected, TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { MINITEST } from './frameworks/minitest.ts';
import { RSPEC } from './frameworks/rspec.ts';
import { RUBY_TEXT } from './lexical.ts';
import { attachHeredocs } from './literals.ts';
import { withResolvedNames } from './local-variables.ts';
import { RUBY } from './syntax.ts';

const NAMED_AS_TEST = /_(spec|test)\.rb$|(^|\/)(test|spec)_(?!helper)[^/]*$/;

function collected({ path }: SourceFile): Collected {
  return NAMED_AS_TEST.test(path) ? COLLECTED.surely : COLLECTED.perhaps;
}

/** `cart_helpers.rb` is known by the module that it defines, `CartHelpers`. */
function moduleName(path: string): string {
  const stem = path.replace(/^.*\/|\.rb$/g, '');
  return stem.replace(/(?:^|_)([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

export const RUBY_TESTS: TestReader = {
  files: /\.rb$/,
  lexical: RUBY_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source);
    attachHeredocs(root);
    return { tree: withResolvedNames(RUBY.one(root)), damaged, tooDeep };
  },
  find: findTests,
  collected,
  frameworks: [RSPEC, MINITEST],
  // A project loads its support files once, for all of its tests.
  helpers: { moduleName, isVisible: (_, path) => !NAMED_AS_TEST.test(path) && !isFixture(path) },
  titlesDifferInResults: true,
  focusAffectsOtherFiles: async () => true,
  isDetached: (statement) => dottedName(statement) === 'Thread.new',
  // A StandardError is no failed assertion, but to rescue it ends the test before its assertions.
  failureTypes: ['Exception', 'StandardError', 'ExpectationNotMetError'],
};
