import type { Runner } from '../runner.ts';

export const vitest: Runner = {
  id: 'vitest',
};
