import type { Runner } from '../runner.ts';

/** For example `TestCart > test_total[2-3]`. */
const PARAMETRIZED_ROW = /(?:^| > )(test\w*)\[.*\]$/s;

export const pytest: Runner = {
  id: 'pytest',
  resultFormat: { appendsParameters: true, titleOfRow: (name) => PARAMETRIZED_ROW.exec(name)?.[1] },
  envToRunPastLoadErrors: (env) => ({ PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} --continue-on-collection-errors` }),
  configPatterns: {
    dedicated: ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py'],
  },
  sourcePatterns: {
    detectsTestRun:
      /\bPYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)\b|["']_?pytest["'].*\bsys\.(modules|argv)|\bsys\.(modules|argv)\b.*["']_?pytest["']/,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
