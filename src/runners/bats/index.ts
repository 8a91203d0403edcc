import type { Runner } from '../runner.ts';

export const bats: Runner = { id: 'bats', config: async () => (await import('./config.ts')).CONFIG };
