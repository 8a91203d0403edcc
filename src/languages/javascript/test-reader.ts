import { posix } from 'node:path';
import { isFixture } from '../../model/fixtures.ts';
import { textOf } from '../../syntax/spans.ts';
import type { SourceFile } from '../../syntax/tree.ts';
import type { TestDeclaration } from '../../test-diff/suite.ts';
import type { Collected, ReadText, TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { findTests } from './find-tests.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { parseWithGrammar, TYPESCRIPT_FILE } from './grammar.ts';
import { JAVASCRIPT_TEXT } from './lexical.ts';
import { LIBRARIES } from './modules.ts';
import { JAVASCRIPT } from './syntax.ts';

const IN_IGNORED_FOLDER = /(^|\/)(node_modules|_*snapshots_*|__mocks__|\.[^/]+)\//;
const NAMED_AS_TEST = /[._-](test|spec|cy|e2e)\.\w+$|[a-z]Spec\.\w+$|(^|\/)(__tests__\/|test(-[^/]+)?\.\w+$)/;
const NAMED_AS_HELPER = /(^|\/)(helpers?\/|support\/|_[^/]+$)/;
/** These runners take every file below `test/`. */
const IMPORTS_FOLDER_RUNNER = /['"](ava|tap|node:test)['"]/;
const IMPORTS_RUNNER_WITH_LOCAL_FOCUS = /['"](vitest|@jest\/globals|node:test|ava|bun:test)['"]/;
const RUNNER_WITH_GLOBAL_FOCUS = /mocha|jasmine|playwright/;
const INDEX_OR_ENDING = /(\/index)?(\.[cm]?[jt]sx?)?\/?$/;

/** The type checker is what fails such a test. */
function testsTypes({ at, title }: TestDeclaration, { path }: SourceFile): boolean {
  const isAboutTypes = /test-d|\btyp(e|es|ed|ing|ings)\b/i.test(`${path} ${title}`);
  return TYPESCRIPT_FILE.test(path) && (isAboutTypes || /@ts-expect-error|\bsatisfies\b/.test(textOf(at)));
}

function collected({ path, text }: SourceFile): Collected {
  if (isFixture(path) || IN_IGNORED_FOLDER.test(path)) return COLLECTED.never;
  if (NAMED_AS_TEST.test(path)) return COLLECTED.surely;
  if (NAMED_AS_HELPER.test(path)) return COLLECTED.never;
  return `/${path}`.includes('/test/') && IMPORTS_FOLDER_RUNNER.test(text) ? COLLECTED.surely : COLLECTED.perhaps;
}

function resolveModule(module: string, from: string): string {
  if (!module.startsWith('.')) return module.replace(/^node:/, '');
  return posix.join(from, '..', module).replace(INDEX_OR_ENDING, '');
}

async function focusAffectsOtherFiles(text: string, read: ReadText): Promise<boolean> {
  if (IMPORTS_RUNNER_WITH_LOCAL_FOCUS.test(text)) return false;
  return RUNNER_WITH_GLOBAL_FOCUS.test(`${text}${await read('package.json')}`);
}

export const JAVASCRIPT_TESTS: TestReader = {
  files: /\.[cm]?[jt]sx?$/,
  lexical: JAVASCRIPT_TEXT,
  declarationLines: DECLARATION_LINES,
  async parse(source) {
    const { root, damaged, tooDeep } = await parseWithGrammar(source.path, (grammar) => grammar.file(source));
    return { tree: JAVASCRIPT.one(root), damaged, tooDeep };
  },
  find: findTests,
  collected,
  frameworks: FRAMEWORKS,
  helpers: { moduleName: moduleNamer('index'), needsImport: true },
  imports: { resolve: resolveModule, interchangeable: /^(test|vitest|@jest\/globals|bun:test|mocha|ava)$/ },
  focusAffectsOtherFiles,
  needsNoAssertion: testsTypes,
  failureTypes: ['Error'],
  importsNames: true,
  libraries: LIBRARIES,
};
