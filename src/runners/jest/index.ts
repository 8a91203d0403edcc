import type { Runner } from '../runner.ts';

export const jest: Runner = {
  id: 'jest',
};
