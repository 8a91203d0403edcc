import type { Runner } from '../runner.ts';

export const unittest: Runner = {
  id: 'unittest',
  config: async () => (await import('./config.ts')).CONFIG,
};
