import type { Language } from '../language.ts';

export const python: Language = {
  id: 'python',
  extensions: ['.py'],
  testFiles: [
    // test_cart.py, cart_test.py, tests.py, conftest.py
    /(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$/,
  ],
  testReader: async () => (await import('./find-tests.ts')).PYTHON_TESTS,
};
