import { globs, type Matcher } from '../model/glob.ts';
import { GATE_FOLDER, isUnder } from '../model/layout.ts';
import type { Policy } from '../model/policy.ts';
import { LANGUAGES } from './index.ts';
import { COMMON_TEST_FILES, UNPARSED_LANGUAGE_TEST_FILES } from './other-test-files.ts';

/** Tests, and the helpers, fixtures and snapshots that go with them. */
const BUILT_IN = [
  ...COMMON_TEST_FILES,
  ...LANGUAGES.flatMap((language) => language.testFiles),
  ...UNPARSED_LANGUAGE_TEST_FILES,
];

export function testFiles({ tests }: Policy): Matcher {
  const [included, excluded] = [globs(tests.include), globs(tests.exclude)];
  return (path) =>
    (BUILT_IN.some((pattern) => pattern.test(path)) || included(path)) &&
    !excluded(path) &&
    !isUnder(GATE_FOLDER, path);
}

/** The part of a Rust source file that can bear on its tests, which mostly stand at the end. Empty if it has none. */
export function inlinePart(text = ''): string {
  const first = text.search(/#\[[^\]]*test/);
  if (first < 0) return '';
  const above = text.slice(0, first);
  const isInsideOrUnder = !above.endsWith('\n') || /#!\[\s*cfg|macro_rules!/.test(above);
  return isInsideOrUnder ? text : text.slice(above.lastIndexOf('\n}\n') + 1);
}

/** Completes "It …". */
export const NOT_TEXT = 'starts with a NUL character, as UTF-16 without a byte order mark does. Save it as UTF-8';

/** No source code does, so nothing that follows can be trusted to be what the compiler reads. */
export function startsWithNul(text: string): boolean {
  return text.slice(0, 2).includes('\0');
}

/** Rust keeps tests beside the source. */
export function mayHoldInlineTests(path: string, { tests }: Policy): boolean {
  return path.endsWith('.rs') && !globs(tests.exclude)(path);
}
