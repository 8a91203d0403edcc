import type { Runner } from '../runner.ts';

export const gradleTest: Runner = {
  id: 'gradle-test',
};
