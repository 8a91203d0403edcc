import type { Runner } from '../runner.ts';

export const mavenSurefire: Runner = {
  id: 'maven-surefire',
};
