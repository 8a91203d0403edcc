import { posix } from 'node:path';
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm?path';
import { grammarAt } from '../../syntax/parser.ts';
import type { SourceFile } from '../../syntax/tree.ts';
import type { Collected, TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { PYTHON_TEXT } from './lexical.ts';
import { unwrapParam } from './markers.ts';
import { PYTHON } from './syntax.ts';

/** The folders that pytest stays out of by default. */
const IN_IGNORED_FOLDER = /(^|\/)(\.[^/]+|build|dist|venv|node_modules)\//;
const NAMED_AS_TEST = /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/;

function collected({ path }: SourceFile): Collected {
  if (IN_IGNORED_FOLDER.test(path)) return COLLECTED.never;
  return NAMED_AS_TEST.test(path) ? COLLECTED.surely : COLLECTED.perhaps;
}

/** The fixtures of a conftest.py are there for the tests below its folder, and for no others. */
function isVisible(from: string, path: string): boolean | undefined {
  if (posix.basename(path) !== 'conftest.py') return undefined;
  const folder = posix.dirname(path);
  return folder === '.' || from.startsWith(`${folder}/`);
}

function resolveModule(module: string, from: string): string {
  if (!module.startsWith('.')) return module;
  const relative = module.replace(/^\.+/, (dots) => '../'.repeat(dots.length));
  return posix.join(from, relative).replaceAll('/', '.');
}

export const PYTHON_TESTS: TestReader = {
  files: /\.py$/,
  lexical: PYTHON_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source);
    return { tree: PYTHON.one(root), damaged, tooDeep };
  },
  find: findTests,
  collected,
  frameworks: FRAMEWORKS,
  helpers: { moduleName: moduleNamer('__init__'), isVisible },
  imports: { resolve: resolveModule, interchangeable: /^(unittest\.)?mock$|^typing|^collections/ },
  unwrapRow: unwrapParam,
  failureTypes: ['Exception', 'BaseException', 'Failed'],
  fixtures: true,
  assignsLocally: true,
  importsNames: true,
  libraries: { pytest: 'pytest', unittest: 'unittest' },
};
