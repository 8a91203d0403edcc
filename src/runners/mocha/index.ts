import type { Runner } from '../runner.ts';

export const mocha: Runner = {
  id: 'mocha',
};
