const TEST_ATTRIBUTE = /#\[[^\]]*test/;
const AFFECTS_CODE_BELOW = /#!\[\s*cfg|macro_rules!/;

/** The part of a source file that can bear on its tests, which mostly stand at the end. Empty if it has none. */
export function partWithTests(text: string): string {
  const first = text.search(TEST_ATTRIBUTE);
  if (first < 0) return '';
  const above = text.slice(0, first);
  const isNested = !above.endsWith('\n');
  return isNested || AFFECTS_CODE_BELOW.test(above) ? text : text.slice(above.lastIndexOf('\n}\n') + 1);
}
