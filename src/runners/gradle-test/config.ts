// The options of Gradle's test task that bear on the tests, and where they can be set.

import { tagsListedIn } from '../../config-diff/compare/tags.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { JVM_RUNNERS, sourcesOfClasses } from '../../languages/java/runner-settings.ts';
import { settingsInBuildScript } from './build-script.ts';

const SETTINGS: RunnerSettings = {
  name: 'gradle',
  family: JVM_RUNNERS,
  command:
    /^gradlew?(\.bat)?(?=( \S+)* \S*(test|Test|check|build|allTests|test(Debug|Release)|kover(XmlReport|HtmlReport|Verify))( |$))/,
  options: {
    match: ['include'],
    exclude: ['exclude'],
    only: ['tests', 'includeTestsMatching', 'includeTags', 'includeCategories'],
    skip: ['excludeTestsMatching', 'excludeTags', 'excludeCategories', 'onlyIf', 'exclude-task'],
    lenient: ['ignoreFailures', 'disabled', 'dry-run', 'test-dry-run'],
    strict: ['useJUnitPlatform'],
    ceiling: ['maxRetries'],
    config: ['build-file'],
  },
  aliases: { x: 'exclude-task', m: 'dry-run', setIgnoreFailures: 'ignoreFailures' },
  anyFolderOptions: ['include', 'exclude'],
  // The tasks of linters have names such as `detektTest` and `spotlessCheck`.
  harmless:
    /^excludetask=((?!.*(test|check$))|(\S*:)?(detekt|spotless|ktlint|lint|checkstyle|pmd|spotbugs|apiCheck)\w*$)/i,
  sources: [{ names: ['build.gradle', 'build.gradle.kts'], also: /\.gradle(\.kts)?$/, part: settingsInBuildScript }],
  tags: tagsListedIn('excludetags'),
  sourcePatternOf: sourcesOfClasses,
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
