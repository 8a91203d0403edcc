import type { Runner } from '../runner.ts';

/** Linters and type checkers, which a test command may run beside the tests. */
export const linters: Runner = {
  id: 'linters',
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
