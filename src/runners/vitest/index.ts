import type { Runner } from '../runner.ts';

export const vitest: Runner = {
  id: 'vitest',
  configPatterns: {
    formats: [
      {
        files: ['vitest.workspace.json'],
        parser: async () => (await import('./workspace-file.ts')).parseWorkspaceFile,
      },
    ],
    // For example vitest.config.js, vitest.e2e.config.ts and vitest.setup.js.
    dedicated: [/(^|\/)vitest[\w.-]*\.(config|conf|workspace|setup)(\.[\w-]+)?\.([cm]?[jt]s|json)$/],
    loadsPrograms: [
      'vitest.config.js',
      'vitest.config.cjs',
      'vitest.config.mjs',
      'vitest.config.ts',
      'vitest.config.mts',
    ],
  },
  sourcePatterns: { detectsTestRun: /\benv\.VITEST|\b__vitest_\w+/ },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
