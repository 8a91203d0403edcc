import { fileNamed } from '../../config-diff/commands/file-named.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';

/** Projects often have bats as a submodule, or clone it in CI. A file of the project's own is followed as a script. */
const batsByPath: TaskReader = async (project, call) => {
  const [program = '', ...args] = call.words;
  return (await fileNamed(project, call, program)) ? undefined : [{ ...call, words: ['bats', ...args] }];
};

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^\S*\/(bin|libexec)\/bats( |$)/, read: batsByPath }],
  opaqueTestPrograms: ['bats'],
};
