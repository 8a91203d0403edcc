import type { Language } from '../language.ts';

export const java: Language = {
  id: 'java',
  extensions: ['.java'],
  testFiles: [
    // Every file in a source set for tests, such as src/integrationTest/.
    /(^|\/)src\/(it|\w+Test|testFixtures)\//,
  ],
  testReader: async () => (await import('./test-reader.ts')).JAVA_TESTS,
  sourceReader: async () => (await import('./source-reader.ts')).JAVA_SOURCE,
  sourcePatterns: {
    detectsTestRun: /"(org\.)?junit\b|"surefire\.|"org\.gradle\.test/,
    equalityMethods: ['equals'],
  },
  configPatterns: {
    sourceFiles: ['*.java'],
    slashComments: ['*.java'],
    dedicated: ['junit-platform.properties'],
    shared: [/(^|\/)META-INF\/services\/org\.junit[^/]+$/],
    // JUnit reads these from among the tests' resources.
    settingsAmongFixtures: /test\/resources\/(META-INF|junit-platform)/,
    testDefinition: /@Test\b/,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
