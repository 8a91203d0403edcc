import type { Runner } from '../runner.ts';

export const cargoTest: Runner = {
  id: 'cargo',
  // A test's file is worked out from its module path.
  resultFormat: { guessesFiles: true },
  inlineTests: { compileError: /^error: could not compile/m },
  configPatterns: {
    dedicated: ['.config/nextest.toml'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
