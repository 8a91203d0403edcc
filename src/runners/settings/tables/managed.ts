import { dig, entriesOf, mapping, texts } from '../formats/data.ts';
import { meaningOf } from '../formats/tokens.ts';
import type { Runner } from '../runs/runner.ts';

/** Properties, and the settings of the test plugins. A profile counts if it switches itself on. */
function pom(data: unknown): unknown[] {
  const profiles = dig(data, 'profiles', 'profile').filter((profile) => {
    const [activation] = dig(profile, 'activation');
    return (
      texts(activation, 'activeByDefault').includes('true') ||
      ['jdk', 'os', 'file'].some((key) => key in mapping(activation))
    );
  });
  const parts = [data, ...profiles];
  const plugins = dig(parts, 'build').flatMap((build) =>
    dig([build, dig(build, 'pluginManagement')], 'plugins', 'plugin'),
  );
  const named = (pattern: RegExp): unknown[] =>
    plugins.filter((plugin) => pattern.test(`${texts(plugin, 'artifactId')}`));
  const testers = named(/surefire|failsafe/);
  const unbound = texts(testers, 'executions', 'execution', 'phase').includes('none');
  const minimums = [...entriesOf(named(/jacoco/))].flatMap(([keys, value]) =>
    keys.at(-1) === 'minimum' ? texts(value) : [],
  );
  return [
    ...dig(parts, 'properties').map((properties) => ({ ...mapping(properties), skip: undefined, test: undefined })),
    ...dig([testers, dig(testers, 'executions', 'execution')], 'configuration'),
    {
      phase: unbound ? 'none' : [],
      minimum: minimums,
      testSourceDirectory: dig(parts, 'build', 'testSourceDirectory'),
    },
  ];
}

const MAVEN: Runner = {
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
  harmless: /=\$\{[^}]*\}$|^testsourcedirectory=.*src\/test\/java$/,
  prepare: (args) =>
    args.map((arg) => arg.replace(/^-D([^=]+)(?:=(.*))?$/, (_, key, value) => `--${key}=${value ?? true}`)),
  collects: /(^|\/)(Test[^/]*|[^/]*(Tests?|TestCase))\.(java|kt)$/,
  sources: [{ names: ['pom.xml'], part: pom }, { names: ['.mvn/maven.config'] }],
  variables: ['MAVEN_ARGS', 'MAVEN_OPTS'],
};

const TEST_BLOCK = /(?:\btest|\bTest[>)(]*(?:::class[.\w]*\))?|"test"\))(?:\.configure(?:Each)?)?\{/g;

/** A further test task takes nothing from the usual one. */
const NEW_TASK = /(register(ing)?|creat(e|ing))[(<]("[^"]*",)?$|type:$/;

/** The text between the braces that open just before `start`. */
function blockAt(code: string, start: number): string {
  let depth = 1;
  let end = start;
  for (; end < code.length && depth > 0; end++) depth += Number(code[end] === '{') - Number(code[end] === '}');
  return code.slice(start, end);
}

/** What a build script says in its test tasks. */
function gradle(text: unknown): unknown[] {
  const code = meaningOf('.gradle', `${text}`);
  const blocks = [...code.matchAll(TEST_BLOCK)]
    .filter(({ index }) => !NEW_TASK.test(code.slice(Math.max(0, index - 80), index)))
    .slice(0, 100)
    .map((match) => blockAt(code, match.index + match[0].length));
  const said = [...blocks, ...(code.match(/\btest\.\w+.{0,80}/g) ?? [])].join(' ');
  const settings = said.matchAll(/\b(\w+)(?:\.set)?[=( ]?((?:"[^"]*",?)+|true|false|\d+|(?<=onlyIf)\{[^}]*\})/g);
  return [
    ...[...settings].map(([, key = '', value = '']) => {
      const values = value.match(/"[^"]*"/g)?.map((quoted) => quoted.slice(1, -1)) ?? value;
      return /^(is)?enabled$/i.test(key) ? { disabled: value === 'false' } : { [key]: values };
    }),
    { useJUnitPlatform: code.includes('useJUnitPlatform') || code.includes('useJUnitJupiter') },
  ];
}

const GRADLE: Runner = {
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
  },
  aliases: 'x=exclude-task m=dry-run setIgnoreFailures=ignoreFailures',
  harmless: /^excludetask=(?!.*(test|check$))/i,
  sources: [{ names: ['build.gradle', 'build.gradle.kts'], part: gradle }],
};

const RSPEC: Runner = {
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

const DOTNET: Runner = {
  name: 'dotnet test',
  family: '.NET',
  command: /^dotnet test\b/,
  options: { only: '_ filter', skip: 'removed', lenient: 'list-tests not-a-test-project', config: 'settings' },
  aliases: 's=settings t=list-tests',
  sources: [
    { names: ['Directory.Build.props', 'Directory.Build.targets'], also: /\.(\w\wproj|runsettings)$/, part: msbuild },
  ],
};

export const MANAGED: readonly Runner[] = [MAVEN, GRADLE, RSPEC, DOTNET];
