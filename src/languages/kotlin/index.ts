import type { TestLanguage } from '../language.ts';

export const kotlin: TestLanguage = {
  id: 'kotlin',
  extensions: ['.kt'],
  // Java's patterns cover the source sets, such as src/commonTest/. Amper names its folders for tests so:
  testFiles: [/(^|\/)test@\w+\//],
  configPatterns: { sourceFiles: ['*.kt'] },
  testReader: async () => (await import('./test-reader.ts')).KOTLIN_TESTS,
};
