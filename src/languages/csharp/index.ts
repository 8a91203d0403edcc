import type { TestLanguage } from '../language.ts';

export const csharp: TestLanguage = {
  id: 'csharp',
  extensions: ['.cs'],
  testFiles: [
    // Every file in a project such as Shop.UnitTests/
    /(^|\/)[^/]+\.\w*Tests?\/.+/,
    // The code in a project such as Shop.Tests.Unit/, Shop.Specs/ or UnitTests/
    /(^|\/)([^/]+\.(Tests\.[^/]+|Specs)|\w+Tests)\/.+\.cs$/,
  ],
  configPatterns: { sourceFiles: ['*.cs'] },
  testReader: async () => (await import('./test-reader.ts')).CSHARP_TESTS,
};
