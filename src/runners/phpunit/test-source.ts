// A quick scan of a test class, to hold the results of a run against.
import type { ScannedTest, TestSource } from '../../execution/test-source.ts';

/** A method that is a test by its name. One that is marked as a test is passed over. */
const TEST_METHOD = /^[ \t]*(?:final )?(?:public )?function (test\w*)\(/gm;

function scan(text: string): ScannedTest[] {
  return Array.from(text.matchAll(TEST_METHOD), ([, title = '']) => ({ title, isSuite: false }));
}

/** Any class can be the base of another. */
export const PHP_TEST_SOURCE: TestSource = { files: /\.php$/, scan, exportsCode: () => true };
