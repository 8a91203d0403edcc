import { globs, type Matcher } from '../model/glob.ts';
import { GATE_FOLDER, isUnder } from '../model/layout.ts';
import type { Policy } from '../model/policy.ts';
import { LANGUAGES, languageOf } from './index.ts';
import { COMMON_TEST_FILES, UNPARSED_LANGUAGE_TEST_FILES } from './other-test-files.ts';

/** Tests, and the helpers, fixtures and snapshots that go with them. */
const BUILT_IN = [
  ...COMMON_TEST_FILES,
  ...LANGUAGES.flatMap((language) => language.testFiles),
  ...UNPARSED_LANGUAGE_TEST_FILES,
];

export function testFiles({ tests }: Policy): Matcher {
  const [included, excluded] = [globs(tests.include), globs(tests.exclude)];
  const isTestFile: Matcher = (path) =>
    (BUILT_IN.some((pattern) => pattern.test(path)) || included(path)) &&
    !excluded(path) &&
    !isUnder(GATE_FOLDER, path);
  // Most rules ask about every changed file.
  const answers = new Map<string, boolean>();
  return (path) => {
    if (!answers.has(path)) answers.set(path, isTestFile(path));
    return answers.get(path) === true;
  };
}

/** Whether a source file is in a language that keeps tests beside the code. */
export function mayHoldInlineTests(path: string, { tests }: Policy): boolean {
  return languageOf(path)?.partWithTests !== undefined && !globs(tests.exclude)(path);
}
