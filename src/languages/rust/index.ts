import type { Language } from '../language.ts';
import { partWithTests } from './inline-part.ts';

export const rust: Language = {
  id: 'rust',
  extensions: ['.rs'],
  testFiles: [/(^|\/)tests?\.rs$/],
  partWithTests,
  testReader: async () => (await import('./test-reader.ts')).RUST_TESTS,
  configPatterns: {
    sourceFiles: ['*.rs'],
    slashComments: ['*.rs'],
    endsLinesAtLineFeedOnly: ['*.rs'],
  },
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
