import type { Runner } from '../runner.ts';

export const unittest: Runner = {
  id: 'unittest',
  resultFormat: { appendsParameters: true },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
