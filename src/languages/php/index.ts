import type { TestLanguage } from '../language.ts';

export const php: TestLanguage = {
  id: 'php',
  extensions: ['.php'],
  // CartTest.php, and an abstract class of tests such as StoreTestCase.php
  testFiles: [/(Test|\wTestCase)\.php$/],
  focusMarker: /->only\(/,
  configPatterns: { sourceFiles: ['*.php'] },
  testReader: async () => (await import('./test-reader.ts')).PHP_TESTS,
};
