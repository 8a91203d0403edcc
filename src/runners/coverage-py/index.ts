import type { Runner } from '../runner.ts';

export const coveragePy: Runner = {
  id: 'coverage-py',
  configPatterns: {
    dedicated: ['.coveragerc'],
  },
};
