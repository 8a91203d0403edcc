import { tableAt } from '../../config-diff/formats/data.ts';
import type { TaskList } from '../../config-diff/tools.ts';

/** Lists the tasks in a table of pyproject.toml. `keys` lead there from `tool`. */
export function pyprojectTaskList(command: string, ...keys: readonly string[]): TaskList {
  return {
    command,
    fileNames: ['pyproject.toml'],
    namesIn: async (project, path) => Object.keys(tableAt(await project.data(path), 'tool', ...keys)),
  };
}
