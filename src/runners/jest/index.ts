import type { Runner } from '../runner.ts';

export const jest: Runner = {
  id: 'jest',
  configPatterns: {
    // For example jest.config.js, jest.e2e.config.ts and jest.setup.js.
    dedicated: [/(^|\/)jest[\w.-]*\.(config|conf|workspace|setup)(\.[\w-]+)?\.([cm]?[jt]s|json)$/],
    folders: ['__mocks__'],
    loadsPrograms: ['jest.config.js', 'jest.config.cjs', 'jest.config.mjs', 'jest.config.ts', 'jest.config.mts'],
  },
  sourcePatterns: { detectsTestRun: /\bJEST_WORKER_ID\b|\btypeof jest\b/ },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
