import type { ToolExecution } from '../../execution/tools.ts';
import type { ListedTest } from '../../model/listed-test.ts';
import { scanAttributedTests } from '../scanning.ts';

const TEST_ANNOTATION = /@Test\b/;
const SKIP_ANNOTATION = /@(Disabled|Ignore)\b/;
const GENERATES_TESTS = /@(RepeatedTest|TestFactory|TestTemplate)\b/;
const DISPLAY_NAME = /(?<=@DisplayName\(\s*")[^"\\]*/;

/** Kotlin's tests are marked and run in the same way. */
export const JVM_FILE = /\.(java|kt)$/;

/** Gradle reports a test by the name that it displays, and a row of a table by its number alone. */
function fixedPartsOfTitle({ titles, line, lastLine, parameterised }: ListedTest, lines: readonly string[]): string[] {
  const source = lines.slice(line - 1, lastLine).join('\n');
  if (parameterised || GENERATES_TESTS.test(source)) return [];
  return DISPLAY_NAME.exec(source) ?? titles.at(-1)?.split('_') ?? [];
}

export const EXECUTION: ToolExecution = {
  testSource: {
    files: JVM_FILE,
    scan: (text) =>
      scanAttributedTests(
        text,
        (head) => TEST_ANNOTATION.test(head),
        (head) => SKIP_ANNOTATION.test(head),
      ),
    // Any class can be the base of another.
    exportsCode: () => true,
    fixedPartsOfTitle,
    loadErrors: {
      missingModule: [/package (\S+) does not exist/g],
      missingName: [/symbol: +(?:method|class|variable) (\w+)/g],
    },
  },
};
