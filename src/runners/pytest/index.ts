import type { Runner } from '../runner.ts';

export const pytest: Runner = {
  id: 'pytest',
};
