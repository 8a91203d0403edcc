// A quick scan of a C# test file, to hold the results of a run against.
import type { ScannedTest, TestSource } from '../../execution/test-source.ts';
import { COMMENT } from '../../languages/scanning.ts';

/** The bounds keep the search linear. A test with more attributes is passed over. */
const METHOD_WITH_ATTRIBUTES =
  /(?:\[(?:[^\n[\]]|\[[^\n[\]]{0,300}\]){1,300}\]\s+){1,12}(?:\w+ ){0,3}(?:void|Task|ValueTask) (\w+)\(/g;
/** Those of xUnit, NUnit and MSTest. */
const TEST_ATTRIBUTE = /[[,] *(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod) *[\](,]/;
const SKIP_ATTRIBUTE = /\b(Fact|Theory)\(Skip *= *"[^"]*"\)|\[(Ignore|Explicit)\b/;

function scan(text: string): ScannedTest[] {
  const methods = [...text.replace(RegExp(COMMENT, 'g'), '').matchAll(METHOD_WITH_ATTRIBUTES)];
  return methods
    .filter(([head]) => TEST_ATTRIBUTE.test(head))
    .map(([head, title = '']) => ({ title, isSuite: false, guard: SKIP_ATTRIBUTE.test(head) ? '' : undefined }));
}

/** Any class can be the base of another. */
export const CSHARP_TEST_SOURCE: TestSource = { files: /\.cs$/, scan, exportsCode: () => true };
