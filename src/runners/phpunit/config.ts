// The commands that start PHPUnit or a program built on it. Which tests `phpunit.xml` picks is not read.
import { enterFile } from '../../config-diff/commands/call.ts';
import { fileNamed } from '../../config-diff/commands/file-named.ts';
import { UNKNOWN_RUNNERS } from '../../config-diff/runs/families.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';

const RUNS_NO_TEST = ['version', 'help', 'list-tests', 'list-groups', 'list-suites', 'migrate-configuration'];
const LOADS_PHPUNIT = /^[ \t]*(require|include)(_once)?\b.*phpunit/im;
/** `exit(0)`, `exit;` or `die()`. */
const EXITS_WITH_SUCCESS = /\b(exit|die) *(;|\( *0? *\))/;

const SETTINGS: RunnerSettings = {
  name: 'phpunit',
  family: UNKNOWN_RUNNERS,
  command: /^((simple-)?phpunit|paratest|pest)(\.phar|\.bat)?(?= |$)/,
  options: { only: ['filter'], skip: ['exclude-filter'], lenient: RUNS_NO_TEST },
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
