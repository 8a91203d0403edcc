import type { Language } from '../language.ts';

export const go: Language = {
  id: 'go',
  extensions: ['.go'],
  testFiles: [/_test\.go$/],
  testReader: async () => (await import('./test-reader.ts')).GO_TESTS,
  configPatterns: {
    sourceFiles: ['*.go'],
    slashComments: ['*.go'],
    testDefinition: /\bfunc (Test|Example)/,
    suiteHooks: { files: ['*_test.go'], code: /\bfunc (TestMain|init)\(/ },
    endsLinesAtLineFeedOnly: ['*.go'],
  },
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
