import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';

/** Laravel's `php artisan test` hands its arguments to PHPUnit or Pest. */
const artisanTest: TaskReader = async (_, call) => [{ ...call, words: ['phpunit', ...call.words.slice(3)] }];

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^php artisan test( |$)/, read: artisanTest }],
  opaqueTestPrograms: ['phpunit', 'phpunit.phar', 'simple-phpunit', 'paratest', 'pest', 'codecept', 'phpspec'],
};
