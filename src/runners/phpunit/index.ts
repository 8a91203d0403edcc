import type { Runner } from '../runner.ts';

/** For example `CartTest > testTotal > with data set #0`. */
const DATA_SET = / > (\w+) > with data set (#\d+|".*")$/s;

export const phpunit: Runner = {
  id: 'phpunit',
  resultFormat: {
    titleOfRow: (name) => DATA_SET.exec(name)?.[1],
    classFileExtensions: ['.php'],
    // Up to version 9, a test without assertions is written as an error, though it passes.
    harmlessErrorType: /^PHPUnit.Framework.RiskyTest/,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
