import type { Language } from '../language.ts';

export const rust: Language = {
  id: 'rust',
  extensions: ['.rs'],
  testFiles: [/(^|\/)tests?\.rs$/],
  testReader: async () => (await import('./find-tests.ts')).RUST_TESTS,
  configPatterns: {
    sourceFiles: ['*.rs'],
    slashComments: ['*.rs'],
    endsLinesAtLineFeedOnly: ['*.rs'],
  },
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
