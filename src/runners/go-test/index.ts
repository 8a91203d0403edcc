import type { Runner } from '../runner.ts';

export const goTest: Runner = {
  id: 'go',
  resultFormat: { junitTitleSeparator: '/' },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
