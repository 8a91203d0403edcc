// The options of Maven's Surefire and Failsafe that bear on the tests, and where they can be set.

import { tagsListedIn } from '../../config-diff/compare/tags.ts';
import { dig, entriesOf, mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { JVM_RUNNERS, sourcesOfClasses } from '../../languages/java/runner-settings.ts';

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
function settingsInPom(data: unknown): unknown[] {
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

/** `-Dkey=value`, or `-Dkey` for a switch. */
const PROPERTY_FLAG = /^-D([^=]+)(?:=(.*))?$/;

const SETTINGS: RunnerSettings = {
  name: 'maven',
  family: JVM_RUNNERS,
  command: /^mvn[wd]?(\.cmd)?(?=( \S+)* (test|verify|package|install|deploy|integration-test|surefire:test)( |$))/,
  options: {
    match: ['includes.include'],
    within: ['testSourceDirectory'],
    exclude: ['excludes.exclude'],
    only: ['test', 'groups', 'projects'],
    skip: ['excludedGroups', 'excludesFile', 'surefire.excludes', 'phase'],
    lenient: [
      'skipTests',
      'skip',
      'skipExec',
      'skipITs',
      'maven.test.skip',
      'maven.test.skip.exec',
      'testFailureIgnore',
      'fail-never',
    ],
    strict: ['failIfNoTests'],
    floor: ['minimum'],
    ceiling: ['rerunFailingTestsCount'],
  },
  aliases: {
    'maven.test.failure.ignore': 'testFailureIgnore',
    'surefire.rerunFailingTestsCount': 'rerunFailingTestsCount',
    fn: 'fail-never',
    pl: 'projects',
  },
  anyFolderOptions: ['includes.include', 'excludes.exclude'],
  harmless: /=\$\{[^}]*\}$|^testsourcedirectory=.*src\/test\/java$/,
  rewriteArguments: (args) =>
    args.map((arg) => arg.replace(PROPERTY_FLAG, (_, key, value) => `--${key}=${value ?? true}`)),
  collects: /(^|\/)(Test[^/]*|[^/]*(Tests?|TestCase))\.(java|kt)$/,
  sources: [{ names: ['pom.xml'], part: settingsInPom }, { names: ['.mvn/maven.config', '.mvn/jvm.config'] }],
  variables: ['MAVEN_ARGS', 'MAVEN_OPTS'],
  dryRunOptions: ['skipTests', 'maven.test.skip'],
  patternsStartAtRun: /(^|\/)\.mvn\/[^/]+$/,
  tags: tagsListedIn('excludedgroups'),
  sourcePatternOf: sourcesOfClasses,
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
