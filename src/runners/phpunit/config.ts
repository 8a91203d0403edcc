// The commands that start PHPUnit or a program built on it, and the options that bear on the tests.
import { enterFile } from '../../config-diff/commands/call.ts';
import { fileNamed } from '../../config-diff/commands/file-named.ts';
import { POSITIONAL, type RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';
import { GROUPS } from './groups.ts';
import { effectiveOptions, sourcePatternOf } from './selection.ts';
import { testSettingsIn } from './settings-file.ts';

const RUNS_NO_TEST = ['version', 'help', 'list-tests', 'list-groups', 'list-suites', 'migrate-configuration'];
const LOADS_PHPUNIT = /^[ \t]*(require|include)(_once)?\b.*phpunit/im;
/** `exit(0)`, `exit;` or `die()`. */
const EXITS_WITH_SUCCESS = /\b(exit|die) *(;|\( *0? *\))/;

/** In the order in which PHPUnit looks for them. It reads only the first. */
const SETTINGS_FILES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];
/** Harmless flags whose value can look like a path to tests. */
const FLAGS_WITH_VALUE: ReadonlySet<string> = new Set([
  ...['-d', '--bootstrap', '--prepend', '--env', '--extension', '--printer', '--runner', '--whitelist'],
  ...['--cache-result-file', '--testdox-html', '--testdox-text', '--testdox-xml', '--use-baseline'],
]);

function withoutHarmlessValues(args: readonly string[]): string[] {
  return args.filter((arg, at) => !FLAGS_WITH_VALUE.has(arg) && !FLAGS_WITH_VALUE.has(args[at - 1] ?? ''));
}

const SETTINGS: RunnerSettings = {
  name: 'phpunit',
  family: { checks: 'tests', sourceFiles: /\.phpt?$/ },
  command: /^((simple-)?phpunit|paratest|pest)(\.phar|\.bat)?(?= |$)/,
  options: {
    match: ['directory', 'file', 'test-suffix', 'testsuite', 'exclude-testsuite', 'defaultTestSuite', 'suiteName'],
    within: [POSITIONAL],
    exclude: ['exclude'],
    only: ['filter', 'group', 'covers', 'uses', 'shard'],
    skip: ['exclude-filter', 'exclude-group'],
    lenient: [...RUNS_NO_TEST, 'no-configuration'],
    config: ['configuration'],
  },
  aliases: { c: 'configuration' },
  switches: ['coverage-text', 'path-coverage', 'disable-coverage-ignore', 'strict-coverage', 'disallow-test-output'],
  opposites: { excludegroup: 'group', excludefilter: 'filter' },
  collects: /(Test\.php|\.phpt)$/,
  sources: SETTINGS_FILES.map((name) => ({
    names: [name],
    part: testSettingsIn,
    isFallback: true,
    takesAnyName: true,
  })),
  hasProjects: true,
  tags: GROUPS,
  rewriteArguments: withoutHarmlessValues,
  adjustOptions: effectiveOptions,
  sourcePatternOf,
  dryRunOptions: RUNS_NO_TEST,
};

/** Laravel's `php artisan test` hands its arguments to PHPUnit or Pest. */
const artisanTest: TaskReader = async (_, call) => [{ ...call, words: ['phpunit', ...call.words.slice(3)] }];

/** A path such as `bin/phpunit` is an installed program, or a file of the project's own that must only load it. */
const phpunitByPath: TaskReader = async (project, call) => {
  const [program = '', ...args] = call.words.slice(call.words[0] === 'php' ? 1 : 0);
  const words = ['phpunit', ...args];
  const file = await fileNamed(project, call, program);
  if (!file) return [{ ...call, words }];
  const code = (await project.textIfSmall(file)) ?? '';
  return LOADS_PHPUNIT.test(code) && !EXITS_WITH_SUCCESS.test(code) ? [{ ...enterFile(call, file), words }] : undefined;
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  taskRunners: [
    { command: /^php artisan test( |$)/, read: artisanTest },
    { command: /^(php )?\S*\/phpunit( |$)/, read: phpunitByPath },
  ],
  opaqueTaskCommands: [/testbench/],
  opaqueTestPrograms: ['codecept', 'phpspec'],
};
