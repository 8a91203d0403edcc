import type { Language } from '../language.ts';
import { MODULE_NAMED_LIKE_TEST_TOOL, SUITE_HOOKS, TEST_PACKAGE_INIT } from './startup-files.ts';

export const python: Language = {
  id: 'python',
  extensions: ['.py'],
  testFiles: [
    // test_cart.py, cart_test.py, tests.py, conftest.py
    /(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$/,
  ],
  testReader: async () => (await import('./test-reader.ts')).PYTHON_TESTS,
  sourceReader: async () => (await import('./source-reader.ts')).PYTHON_SOURCE,
  sourcePatterns: {
    detectsTestRun:
      /\b(inspect\.stack|_getframe|extract_stack)\(.*["']test_?["']|["']test_?["'].*\b(inspect\.stack|_getframe|extract_stack)\(/,
    namesAssertions: /\b(unittest|pytest)\b/,
    equalityMethods: ['__eq__'],
    notMutated: /(^|\/)(setup|noxfile|conf|__main__)\.py$|_pb2\.py$/,
  },
  configPatterns: {
    sourceFiles: ['*.py'],
    dedicated: ['sitecustomize.py', 'usercustomize.py'],
    shared: ['*.pth', TEST_PACKAGE_INIT, MODULE_NAMED_LIKE_TEST_TOOL],
    scripts: ['*.py'],
    indentedBlocks: ['*.py'],
    interpreters: ['python'],
    testDefinition: /\bdef test|^[ \t]*assert\b/m,
    suiteHooks: SUITE_HOOKS,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
