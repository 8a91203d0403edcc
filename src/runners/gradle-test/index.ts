import type { Runner } from '../runner.ts';

export const gradleTest: Runner = {
  id: 'gradle-test',
  resultFormat: {
    junitFiles: /(^|\/)build\/test-results\/.*\.xml$/,
    classFileExtensions: ['.java', '.kt', '.scala', '.groovy'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
