import type { Runner } from '../runner.ts';

/** For example `CartTest > testTotal > with data set #0`. */
const DATA_SET = / > (\w+) > with data set (#\d+|".*")$/s;
/** For example `phpunit.xml.dist` and `phpunit-mysql.xml`. */
const SETTINGS_FILE = /phpunit[^/]*\.xml(\.dist)?$/;
/** A PHP file that has a test method or inherits some, and is not abstract; or a PHPT file. */
const TEST_DEFINITION =
  /^\s*<\?php(?!.*\nabstract class ).*(\bfunction test|#\[Test\]|@test\b|\bclass \w+Test extends )|^--TEST--/s;

export const phpunit: Runner = {
  id: 'phpunit',
  resultFormat: {
    titleOfRow: (name) => DATA_SET.exec(name)?.[1],
    classFileExtensions: ['.php'],
    // Up to version 9, a test without assertions is written as an error, though it passes.
    harmlessErrorType: /^PHPUnit.Framework.RiskyTest/,
  },
  configPatterns: {
    shared: [SETTINGS_FILE],
    formats: [{ files: [SETTINGS_FILE, '*.xml.dist'], parser: 'xml-with-attributes' }],
    testDefinition: TEST_DEFINITION,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
