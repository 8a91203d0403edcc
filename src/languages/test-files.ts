import { globs, type Matcher } from '../model/glob.ts';
import { GATE_FOLDER, isUnder } from '../model/layout.ts';
import type { Policy } from '../model/policy.ts';

/** Tests, and the helpers, fixtures and snapshots that go with them. */
const BUILT_IN = [
  /(^|\/)([Tt]ests?|__tests?__|__snapshots__|__mocks__|__fixtures__|testdata|e2e|cypress|test-d)\//,
  /[._-](test|spec|cy|e2e|test-d)\.[cm]?[jt]sx?$/,
  /(^|\/)(test|test-[^/]+)\.[cm]?[jt]sx?$/,
  /(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$/,
  /_test\.(go|rb|exs|dart|cc|cpp)$/,
  /(^|\/)tests?\.rs$/,
  /(^|\/)src\/(it|\w+Test|testFixtures)\//,
  /(^|\/)spec\/(.+_spec\.rb|\w+_helper\.rb|(support|fixtures|factories)\/.+|.+[sS]pec\.[cm]?[jt]sx?)$/,
  /(^|\/)[^/]+\.\w*Tests?\/.+/,
  /\.(snap|snapshot|ambr|golden)$/,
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
