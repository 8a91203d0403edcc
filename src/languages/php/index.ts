import type { TestLanguage } from '../language.ts';

export const php: TestLanguage = {
  id: 'php',
  extensions: ['.php'],
  testFiles: [/Test\.php$/],
  focusMarker: /->only\(/,
  configPatterns: { sourceFiles: ['*.php'] },
  testReader: async () => (await import('./test-reader.ts')).PHP_TESTS,
};
