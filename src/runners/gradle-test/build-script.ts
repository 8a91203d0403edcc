// Reads the settings of test tasks out of a Gradle build script, without running it.
import { normalizeCode } from '../../config-diff/formats/tokens.ts';

/** `test {`, `withType<Test> {`, `named("test") {` and the like. */
const TEST_BLOCK = /(?:\btest|\bTest[>)(]*(?:::class[.\w]*\))?|"test"\))(?:\.configure(?:Each)?)?\{/g;

/** A name, and the strings, switch, number or condition that it is given. */
const SETTING = /\b(\w+)(?:\.set)?[=( ]?((?:"[^"]*",?)+|true|false|\d+|(?<=onlyIf)\{[^}]*\})/g;
/** A further test task takes nothing from the usual one. */
const NEW_TASK = /(register(ing)?|creat(e|ing))[(<]("[^"]*",)?$|type:$/;

/** A task's name is a folder's too, so this many characters hold it and the call that registers it. */
const NEW_TASK_LENGTH = 300;
/** `test.enabled = false`, `test.exclude "a", "b"`, or the start of `test.filter {`. */
const TEST_PROPERTY = /\btest(?:\.\w+(?:\(\))?)+(?:[=( ]?(?:(?:"[^"]*",?)+|true|false|\d+)|\(?\{)/g;
const EXCLUDED_TASKS = /excludedTaskNames[\w.+=<([ ]*((?:"[^"]*",?)+)/g;

/** Blocks inside a test task or source set whose `enabled` and `exclude` are about reports, coverage or data files. */
const OTHER_BLOCK = /\b(?:reports|testLogging|jacoco|kover|resources|JacocoTaskExtension(?:::class)?[>)(]*)\{/g;
/** For example `reports.html.enabled = false`. */
const REPORT_SWITCH = /\b(?:html|junitXml)\.(?:isE|e)nabled=false/g;

/** Each of these runs the tests on the JUnit Platform. */
const PLATFORM_CALLS = ['useJUnitPlatform', 'useJUnitJupiter', 'useKotlinTest', 'useSpock'];

/** The text between the braces that open just before `start`. */
function blockAt(code: string, start: number): string {
  let depth = 1;
  let end = start;
  for (; end < code.length && depth > 0; end++) depth += Number(code[end] === '{') - Number(code[end] === '}');
  return code.slice(start, end);
}

/** The text of each match, and of the block that it opens, if any. A match within an earlier block is part of that. */
function withBlocks(code: string, matches: readonly RegExpExecArray[]): string[] {
  let end = 0;
  return matches.flatMap(({ 0: opening, index }) => {
    if (index < end) return [];
    const text = opening.endsWith('{') ? opening + blockAt(code, index + opening.length) : opening;
    end = index + text.length;
    // The name of the task is no setting.
    return text.replace(/^"test"/, '');
  });
}

function withoutOtherSettings(code: string): string {
  let kept = '';
  let end = 0;
  for (const { 0: opening, index } of code.matchAll(OTHER_BLOCK)) {
    if (index < end) continue;
    const block = blockAt(code, index + opening.length);
    // A block may reach out to a task, as `test.enabled = false` does.
    if (/\b(tasks|test)\b[.{]/.test(block)) break;
    kept += `${code.slice(end, index)};`;
    end = index + opening.length + block.length;
  }
  return (kept + code.slice(end)).replace(REPORT_SWITCH, '');
}

function stringsIn(code: string): string[] | undefined {
  return code.match(/"[^"]*"/g)?.map((quoted) => quoted.slice(1, -1));
}

/** What a build script says in its test tasks. */
export function settingsInBuildScript(text: unknown): unknown[] {
  const code = withoutOtherSettings(normalizeCode('slash', `${text}`));
  const blocks = [...code.matchAll(TEST_BLOCK)].filter(
    ({ index }) => !NEW_TASK.test(code.slice(Math.max(0, index - NEW_TASK_LENGTH), index)),
  );
  const described = [...withBlocks(code, blocks), ...withBlocks(code, [...code.matchAll(TEST_PROPERTY)])].join(';');
  return [
    ...[...described.matchAll(SETTING)].map(([, key = '', value = '']) => {
      const values = stringsIn(value) ?? value;
      return /^(is)?enabled$/i.test(key) ? { disabled: value === 'false' } : { [key]: values };
    }),
    { useJUnitPlatform: PLATFORM_CALLS.some((call) => code.includes(call)) },
    { 'exclude-task': code.match(EXCLUDED_TASKS)?.map(stringsIn) },
  ];
}
