import type { Runner } from '../runner.ts';

export const coveragePy: Runner = {
  id: 'coverage-py',
  configPatterns: {
    formats: [{ files: ['*.coveragerc'], parser: 'ini' }],
    dedicated: ['.coveragerc'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
