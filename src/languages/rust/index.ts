import type { Language } from '../language.ts';
import { partWithTests } from './inline-part.ts';
import { withLaterTests, withoutTests } from './test-modules.ts';

export const rust: Language = {
  id: 'rust',
  extensions: ['.rs'],
  testFiles: [/(^|\/)tests?\.rs$/],
  partWithTests,
  withoutTests,
  withLaterTests,
  testReader: async () => (await import('./test-reader.ts')).RUST_TESTS,
  sourceReader: async () => (await import('./source-reader.ts')).RUST_SOURCE,
  sourcePatterns: { detectsTestRun: /\bcfg!\((not\()?test\)/, equalityMethods: ['eq'], notMutated: /(^|\/)build\.rs$/ },
  configPatterns: {
    sourceFiles: ['*.rs'],
    slashComments: ['*.rs'],
    endsLinesAtLineFeedOnly: ['*.rs'],
  },
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
