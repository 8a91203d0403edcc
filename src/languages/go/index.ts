import type { Language } from '../language.ts';

export const go: Language = {
  id: 'go',
  extensions: ['.go'],
  testFiles: [/_test\.go$/],
  testReader: async () => (await import('./find-tests.ts')).GO_TESTS,
};
