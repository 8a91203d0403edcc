import type { Runner } from '../runner.ts';

export const rspec: Runner = {
  id: 'rspec',
  configPatterns: {
    dedicated: ['.rspec', '.rspec-local'],
    scripts: ['*.rb'],
    testDefinition: /\bit ["']/,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
