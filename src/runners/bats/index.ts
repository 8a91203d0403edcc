import type { Runner } from '../runner.ts';

export const bats: Runner = {
  id: 'bats',
  configPatterns: { testDefinition: /^[ \t]*@test |\{ *# *@test$/m },
  config: async () => (await import('./config.ts')).CONFIG,
};
