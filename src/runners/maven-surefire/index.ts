import type { Runner } from '../runner.ts';

export const mavenSurefire: Runner = {
  id: 'maven-surefire',
  resultFormat: {
    junitFiles: /(^|\/)target\/(surefire|failsafe)-reports\/TEST-[^/]*\.xml$/,
    classFileExtensions: ['.java', '.kt', '.scala', '.groovy'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
