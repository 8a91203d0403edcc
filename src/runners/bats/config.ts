import { fileNamed } from '../../config-diff/commands/file-named.ts';
import { UNKNOWN_RUNNERS } from '../../config-diff/runs/families.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';

/** Which files a command picks is not compared. */
const SETTINGS: RunnerSettings = {
  name: 'bats',
  family: UNKNOWN_RUNNERS,
  command: /^bats(?= |$)/,
  options: { only: ['filter'], skip: ['negative-filter'], lenient: ['count', 'version', 'help'] },
  aliases: { f: 'filter', c: 'count', v: 'version' },
  dryRunOptions: ['count'],
};

/** Projects often have bats as a submodule, or clone it in CI. A file of the project's own is followed as a script. */
const batsByPath: TaskReader = async (project, call) => {
  const [program = '', ...args] = call.words;
  return (await fileNamed(project, call, program)) ? undefined : [{ ...call, words: ['bats', ...args] }];
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  taskRunners: [{ command: /^\S*\/(bin|libexec)\/bats( |$)/, read: batsByPath }],
};
