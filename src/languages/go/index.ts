import type { Language } from '../language.ts';

export const go: Language = {
  id: 'go',
  extensions: ['.go'],
  testFiles: [/_test\.go$/],
  testReader: async () => (await import('./test-reader.ts')).GO_TESTS,
  sourceReader: async () => (await import('./source-reader.ts')).GO_SOURCE,
  sourcePatterns: {
    detectsTestRun: /\btesting\.Testing\(\)|Lookup\("test\.|os\.Args.*"-?\.?test\b/,
    equalityMethods: ['Equal'],
    notMutated: /_(windows|darwin|\w+bsd|js|wasm|plan9|solaris|aix|arm64|arm|386)\.go$|\.pb\.go$/,
  },
  configPatterns: {
    sourceFiles: ['*.go'],
    slashComments: ['*.go'],
    testDefinition: /\bfunc (Test|Example)/,
    suiteHooks: { files: ['*_test.go'], code: /\bfunc (TestMain|init)\(/ },
    endsLinesAtLineFeedOnly: ['*.go'],
  },
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
