import type { Language } from '../language.ts';

export const java: Language = {
  id: 'java',
  extensions: ['.java'],
  testFiles: [
    // Every file in a source set for tests, such as src/integrationTest/.
    /(^|\/)src\/(it|\w+Test|testFixtures)\//,
  ],
  testReader: async () => (await import('./find-tests.ts')).JAVA_TESTS,
};
