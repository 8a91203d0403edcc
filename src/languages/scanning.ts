// Pieces of regular expressions for the quick scans of languages that look like C.
import type { ScannedTest } from '../execution/test-source.ts';

/** Text in single quotes, double quotes or backquotes. */
export const STRING_LITERAL = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\x60(?:[^\x60\\]|\\[^])*\x60`;
export const COMMENT = String.raw`/\*[^]*?(?:\*/|$)|//.*`;

/** `@Name`, `@Name(…)` or `#[name(…)]`. */
const ATTRIBUTE = String.raw`[@#]\[?[\w:]+(?:\((?:[^\n()]|\([^\n()]*\))*\))?\]?\s+`;
/** The bounds keep the search linear. A test with more attributes is passed over, as one with a computed title is. */
const FUNCTION_WITH_ATTRIBUTES = RegExp(String.raw`(?:${ATTRIBUTE}){1,12}(?:\w+ ){0,3}(?:fn|fun|void) (\w+)`, 'g');

/** For languages that mark a test with an attribute. The two functions get the text from the first attribute to the name. */
export function scanAttributedTests(
  text: string,
  isTest: (head: string) => boolean,
  isSkipped: (head: string) => boolean,
): ScannedTest[] {
  const code = text.replace(RegExp(COMMENT, 'g'), '');
  const tests = [...code.matchAll(FUNCTION_WITH_ATTRIBUTES)].filter(([head]) => isTest(head));
  return tests.map(([head, title = '']) => ({ title, isSuite: false, guard: isSkipped(head) ? '' : undefined }));
}
