import type { Runner } from '../runner.ts';

export const cargoTest: Runner = {
  id: 'cargo',
  // A test's file is worked out from its module path.
  resultFormat: { guessesFiles: true },
  configPatterns: {
    dedicated: ['.config/nextest.toml'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
