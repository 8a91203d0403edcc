import type { Language } from '../language.ts';

export const javascript: Language = {
  id: 'javascript',
  extensions: ['.js', '.jsx', '.cjs', '.cjsx', '.mjs', '.mjsx', '.ts', '.tsx', '.cts', '.ctsx', '.mts', '.mtsx'],
  testFiles: [
    // cart.test.js, cart_spec.ts
    /[._-](test|spec|cy|e2e|test-d)\.[cm]?[jt]sx?$/,
    // test.js, test-cart.js
    /(^|\/)(test|test-[^/]+)\.[cm]?[jt]sx?$/,
    // spec/cartSpec.js
    /(^|\/)spec\/.+[sS]pec\.[cm]?[jt]sx?$/,
    // Every file in one of these folders.
    /(^|\/)(__tests?__|__mocks__|cypress|test-d)\//,
  ],
  focusMarker: /\.only\b|\bf(it|describe)\(/,
  testReader: async () => (await import('./test-reader.ts')).JAVASCRIPT_TESTS,
  sourceReader: async () => (await import('./source-reader.ts')).JAVASCRIPT_SOURCE,
  sourcePatterns: {
    detectsTestRun:
      /\btypeof (global(This)?\.)?(describe|expect)\b|\bglobal(This)?\.(describe|it)\b|\b(stack|argv)\b.*(includes|match|indexOf|endsWith)\(\s*['"/][^)\n]{0,20}\b(test|spec)\b/,
    mayDetectTestRun: /NODE_ENV\W+test\b|npm_lifecycle_event\W+test\b/,
    namesAssertions: /\b(expect|chai)\b/,
    equalityMethods: ['asymmetricMatch', 'equals'],
    notMutated: /\.(d\.[cm]?ts|min\.js|stories\.\w+)$/,
  },
  configPatterns: {
    sourceFiles: [/\.[cm]?[jt]sx?$/],
    slashComments: [/\.[cm]?[jt]sx?$/],
    slashCommentsShebang: /^#!.*node/,
    formats: [
      { files: [/\.[cm]?[jt]s$/, '*.json5'], parser: async () => (await import('./read-settings.ts')).readSettings },
    ],
    shared: ['tsconfig.json', 'jsconfig.json', /(^|\/)\.babelrc(\.\w+)?$/],
    scripts: [/\.[cm]?[jt]s$/],
    settingsAsCode: [/\.[cm]?[jt]s$/],
    interpreters: ['node', 'tsx'],
    // For example `it(` and `describe.each(`.
    testDefinition: /\b(it|test|describe|suite|specify)(\.\w+)*\s*[(`]/,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
