// Tells the scripts that only prepare a test run, such as the first in `node build.js && node test.js`.

import { memoizedByName } from '../cache.ts';
import type { Step } from '../commands/follow.ts';
import { isShellScript } from '../commands/scripts.ts';
import type { Comparison } from '../comparison.ts';
import { normalizeCode } from '../formats/tokens.ts';
import { isTestName, nameOf } from '../path-names.ts';
import type { Project } from '../project.ts';
import { runsTests } from '../runs/families.ts';

/** A script with one of these words in its name may be a check in itself. */
const CHECKING_WORDS = new Set(['run', 'runner', 'check', 'verify', 'validate', 'lint', 'ci', 'e2e', 'smoke']);
/** A script with one of these words in its name serves the tests and does not run them, as `clean-tests.js` does. */
const SERVING_WORDS = new Set([
  ...['build', 'compile', 'copy', 'gen', 'generate', 'prepare', 'setup'],
  ...['clean', 'cleanup', 'teardown', 'report', 'upload'],
]);
/** The method of regular expressions, as in `pattern.test(text)`. */
const TEST_METHOD = /\.\s*test\s*\(/g;
const NAME_OR_PATH = /[\w./-]+/g;

function hasWordAmong(words: ReadonlySet<string>, path: string): boolean {
  const wordsOfName = nameOf(path)
    .toLowerCase()
    .split(/[^a-z\d]+/);
  return wordsOfName.some((word) => words.has(word));
}

/** Whether the code of a script names a test, a test runner or an assertion. */
const mentionsTests = memoizedByName(async (project: Project, path: string) => {
  const text = await project.textIfSmall(path);
  // Nothing is known of a script that is too large to look into.
  if (text === undefined) return project.has(path);
  const code = normalizeCode(project.tools.files.commentStyleOf(path, text), text).replace(TEST_METHOD, ' ');
  const runners = project.tools.all('runners').filter(runsTests);
  const isAboutTests = (name: string): boolean =>
    isTestName(name) ||
    name.startsWith('assert') ||
    project.isTestFile(name) ||
    runners.some(({ command }) => command?.test(nameOf(name)));
  return [...new Set(code.match(NAME_OR_PATH))].some(isAboutTests);
});

const isShellFile = memoizedByName(
  async (project: Project, path: string) =>
    isShellScript(path, (await project.textIfSmall(path)) ?? '') && !project.tools.files.is('definesTasks', path),
);

/** The project's script that the step starts, or else the shell script that the step is a command of. */
async function scriptOf(project: Project, { script, trail }: Step): Promise<string | undefined> {
  if (script !== undefined) return script;
  const file = trail.at(-1);
  return file !== undefined && (await isShellFile(project, file)) ? file : undefined;
}

function isLauncher(script: string): boolean {
  return isTestName(script) && !hasWordAmong(SERVING_WORDS, script);
}

/** A script that starts to mention tests is no longer a mere build script, so both versions count. */
async function isBuildScript({ base, head }: Comparison, script: string): Promise<boolean> {
  if (isTestName(script) || hasWordAmong(CHECKING_WORDS, script)) return false;
  return !(await mentionsTests(base, script)) && !(await mentionsTests(head, script));
}

/** Leaves out of `steps`, which are the base's in their order, the build scripts that come before a test script. */
export async function withoutBuildSteps(comparison: Comparison, steps: readonly Step[]): Promise<Step[]> {
  const kept: Step[] = [];
  let nextLauncher: string | undefined;
  for (const step of steps.toReversed()) {
    const script = await scriptOf(comparison.base, step);
    // What a test script starts may be the part of it that runs the tests.
    const isBeforeLauncher = nextLauncher !== undefined && !step.trail.includes(nextLauncher);
    if (script !== undefined && isBeforeLauncher && (await isBuildScript(comparison, script))) continue;
    if (script !== undefined && isLauncher(script) && !step.ignoredReason) nextLauncher = script;
    kept.push(step);
  }
  return kept.reverse();
}
