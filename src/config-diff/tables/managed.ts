import { dig, entriesOf, mapping, tableAt, texts } from '../formats/data.ts';
import { meaningOf } from '../formats/tokens.ts';
import type { RunnerSettings } from '../runs/runner.ts';

function switchesItselfOn(profile: unknown): boolean {
  const activation = tableAt(profile, 'activation');
  return texts(activation.activeByDefault).includes('true') || ['jdk', 'os', 'file'].some((key) => key in activation);
}

/** Fills in a setting that is one `${property}`. */
function withProperties(settings: unknown, properties: readonly unknown[]): unknown {
  const filled = Object.entries(mapping(settings)).map(([key, value]) => {
    const name = /^\$\{(.+)\}$/.exec(texts(value).join())?.[1];
    return [key, (name && texts(properties, name).at(-1)) ?? value];
  });
  return Object.fromEntries(filled);
}

/** Properties, and the settings of the test plugins. */
function pom(data: unknown): unknown[] {
  const parts = [data, ...dig(data, 'profiles', 'profile').filter(switchesItselfOn)];
  const [builds, properties] = [dig(parts, 'build'), dig(parts, 'properties')];
  const plugins = dig([builds, dig(builds, 'pluginManagement')], 'plugins', 'plugin');
  const named = (pattern: RegExp): unknown[] => plugins.filter((one) => pattern.test(`${texts(one, 'artifactId')}`));
  const testers = named(/surefire|failsafe/);
  const executions = dig(testers, 'executions', 'execution');
  const minimums = [...entriesOf(named(/jacoco/))].filter(([keys]) => keys.at(-1) === 'minimum');
  return [
    // As a property, `skip` means nothing to Surefire.
    ...properties.map((table) => ({ ...mapping(table), skip: undefined })),
    ...dig([testers, executions], 'configuration').map((settings) => withProperties(settings, properties)),
    {
      phase: texts(executions, 'phase').filter((phase) => phase === 'none'),
      minimum: minimums.map(([, value]) => value),
      testSourceDirectory: dig(builds, 'testSourceDirectory'),
    },
  ];
}

const MAVEN: RunnerSettings = {
  name: 'maven',
  family: 'Java',
  command: /^mvn[wd]?(\.cmd)?(?=( \S+)* (test|verify|package|install|deploy|integration-test|surefire:test)( |$))/,
  options: {
    match: 'includes.include',
    within: 'testSourceDirectory',
    exclude: 'excludes.exclude',
    only: 'test groups projects',
    skip: 'excludedGroups excludesFile surefire.excludes phase',
    lenient: 'skipTests skip skipExec skipITs maven.test.skip maven.test.skip.exec testFailureIgnore fail-never',
    strict: 'failIfNoTests',
    floor: 'minimum',
    ceiling: 'rerunFailingTestsCount',
  },
  aliases:
    'maven.test.failure.ignore=testFailureIgnore surefire.rerunFailingTestsCount=rerunFailingTestsCount fn=fail-never pl=projects',
  names: 'includes.include excludes.exclude',
  harmless: /=\$\{[^}]*\}$|^testsourcedirectory=.*src\/test\/java$/,
  prepare: (args) =>
    args.map((arg) => arg.replace(/^-D([^=]+)(?:=(.*))?$/, (_, key, value) => `--${key}=${value ?? true}`)),
  collects: /(^|\/)(Test[^/]*|[^/]*(Tests?|TestCase))\.(java|kt)$/,
  sources: [{ names: ['pom.xml'], part: pom }, { names: ['.mvn/maven.config', '.mvn/jvm.config'] }],
  variables: ['MAVEN_ARGS', 'MAVEN_OPTS'],
};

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

function stringsIn(code: string): string[] | undefined {
  return code.match(/"[^"]*"/g)?.map((quoted) => quoted.slice(1, -1));
}

/** What a build script says in its test tasks. */
function gradle(text: unknown): unknown[] {
  const code = meaningOf('.gradle', `${text}`);
  const blocks = [...code.matchAll(TEST_BLOCK)].filter(
    ({ index }) => !NEW_TASK.test(code.slice(Math.max(0, index - NEW_TASK_LENGTH), index)),
  );
  const said = [...withBlocks(code, blocks), ...withBlocks(code, [...code.matchAll(TEST_PROPERTY)])].join(';');
  return [
    ...[...said.matchAll(SETTING)].map(([, key = '', value = '']) => {
      const values = stringsIn(value) ?? value;
      return /^(is)?enabled$/i.test(key) ? { disabled: value === 'false' } : { [key]: values };
    }),
    { useJUnitPlatform: code.includes('useJUnitPlatform') || code.includes('useJUnitJupiter') },
    { 'exclude-task': code.match(EXCLUDED_TASKS)?.map(stringsIn) },
  ];
}

const GRADLE: RunnerSettings = {
  name: 'gradle',
  family: 'Java',
  command: /^gradlew?(\.bat)?(?=( \S+)* \S*(test|Test|check|build)( |$))/,
  options: {
    match: 'include',
    exclude: 'exclude',
    only: 'tests includeTestsMatching includeTags includeCategories',
    skip: 'excludeTestsMatching excludeTags excludeCategories onlyIf exclude-task',
    lenient: 'ignoreFailures disabled dry-run test-dry-run',
    strict: 'useJUnitPlatform',
    ceiling: 'maxRetries',
    config: 'build-file',
  },
  aliases: 'x=exclude-task m=dry-run setIgnoreFailures=ignoreFailures',
  names: 'include exclude',
  harmless: /^excludetask=(?!.*(test|check$))/i,
  sources: [{ names: ['build.gradle', 'build.gradle.kts'], also: /\.gradle(\.kts)?$/, part: gradle }],
};

const RSPEC: RunnerSettings = {
  name: 'rspec',
  family: 'Ruby',
  command: /^rspec(?= |$)/,
  options: {
    match: 'pattern',
    within: '_ default-path',
    exclude: 'exclude-pattern',
    only: 'example example-matches tag',
    load: 'require',
    lenient: 'dry-run only-failures',
    floor: 'failure-exit-code',
  },
  names: 'pattern',
  aliases: 'P=pattern e=example E=example-matches t=tag r=require',
  collects: /_spec\.rb$/,
  sources: [{ names: ['.rspec', '.rspec-local'] }],
  variables: ['SPEC_OPTS'],
};

/** The settings of a project or run file that bear on tests, wherever they stand in it. */
function msbuild(data: unknown): unknown[] {
  return [...entriesOf(data)].flatMap(([keys, value]) => {
    const key = keys.slice(-2).join('.');
    if (key === 'Compile.Remove') return { removed: texts(value).filter((path) => /test/i.test(path)) };
    if (key.endsWith('.IsTestProject')) return { 'not-a-test-project': texts(value).includes('false') };
    return key.endsWith('TestCaseFilter') ? { filter: value } : [];
  });
}

const DOTNET: RunnerSettings = {
  name: 'dotnet test',
  family: '.NET',
  command: /^dotnet test\b/,
  options: { only: '_ filter', skip: 'removed', lenient: 'list-tests not-a-test-project', config: 'settings' },
  aliases: 's=settings t=list-tests',
  sources: [
    { names: ['Directory.Build.props', 'Directory.Build.targets'], also: /\.(\w\wproj|runsettings)$/, part: msbuild },
  ],
};

export const MANAGED: readonly RunnerSettings[] = [MAVEN, GRADLE, RSPEC, DOTNET];
