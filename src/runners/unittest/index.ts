import type { Runner } from '../runner.ts';

export const unittest: Runner = {
  id: 'unittest',
  resultFormat: { appendsParameters: true },
  sourcePatterns: {
    detectsTestRun: /["']unittest["'].*\bsys\.(modules|argv)|\bsys\.(modules|argv)\b.*["']unittest["']/,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
