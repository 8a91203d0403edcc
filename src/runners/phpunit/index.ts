import type { Runner } from '../runner.ts';

export const phpunit: Runner = {
  id: 'phpunit',
  resultFormat: {
    classFileExtensions: ['.php'],
    // Up to version 9, a test without assertions is written as an error, though it passes.
    harmlessErrorType: /^PHPUnit.Framework.RiskyTest/,
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
