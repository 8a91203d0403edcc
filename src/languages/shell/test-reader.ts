import type { TestReader } from '../../test-diff/test-reader.ts';
import { COLLECTED } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';
import { DECLARATION_LINES } from './declaration-lines.ts';
import { SHELL_FILE } from './files.ts';
import { findTests } from './find-tests.ts';
import { ASSERTIONS } from './frameworks.ts';
import { SHELL_TEXT } from './lexical.ts';
import { readScript } from './statements.ts';

const HOLDS_HELPERS = /helper|common|assert|util|lib|support/i;

export const SHELL_TESTS: TestReader = {
  files: SHELL_FILE,
  lexical: SHELL_TEXT,
  declarationLines: DECLARATION_LINES,
  parse: async (source) => ({ ...readScript(source), tooDeep: [] }),
  find: findTests,
  printsResults: true,
  // Bats runs only the files with its own ending.
  collected: ({ path }) => (path.endsWith('.bats') ? COLLECTED.surely : COLLECTED.perhaps),
  frameworks: [ASSERTIONS],
  helpers: { moduleName: moduleNamer(), isVisible: (_, path) => HOLDS_HELPERS.test(path) || undefined },
  titlesDifferInResults: true,
  focusAffectsOtherFiles: async () => true,
  typed: true,
  assignsLocally: true,
};
