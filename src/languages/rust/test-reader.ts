import { posix } from 'node:path';
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm?path';
import { isFixture, isInFolderNamed } from '../../model/fixtures.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { bodyOf } from '../../syntax/parts.ts';
import type { SourceFile } from '../../syntax/tree.ts';
import type { Collected, TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { RUST_TEXT } from './lexical.ts';
import { parsable } from './macros.ts';
import { moduleName, RUST_MODULE_LINKS } from './modules.ts';
import { rustLowering } from './syntax.ts';

const FOLDERS_WITHOUT_TESTS = new Set(['examples', 'benches']);
/** A macro of the project's under one of these names takes the place of the real one, so it is always followed. */
const STANDARD_MACROS = new Set(['assert!', 'assert_eq!', 'assert_ne!', 'panic!']);

function collected({ path }: SourceFile): Collected {
  return isFixture(path) || isInFolderNamed(path, FOLDERS_WITHOUT_TESTS) ? COLLECTED.never : COLLECTED.surely;
}

/** `#[macro_use]` brings a module's macros to its siblings unnamed. */
function isVisible(from: string, path: string): true | undefined {
  return (path.endsWith('macros.rs') && posix.dirname(path) === posix.dirname(from)) || undefined;
}

export const RUST_TESTS: TestReader = {
  files: /\.rs$/,
  lexical: RUST_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const rust = await grammarAt(grammar);
    const { root, damaged, tooDeep } = rust.file(source, { text: parsable(source.text) });
    return { tree: rustLowering(rust).one(root), damaged, tooDeep };
  },
  find: findTests,
  collected,
  frameworks: FRAMEWORKS,
  helpers: { moduleName, isVisible },
  moduleLinks: RUST_MODULE_LINKS,
  // Only a macro with one simple rule has a body that can be read.
  isOpaqueHelper: (helper) => bodyOf(helper).children[0]?.kind === 'macro' && !STANDARD_MACROS.has(helper.text),
  typed: true,
};
