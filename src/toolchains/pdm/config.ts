import type { ToolConfig } from '../../config-diff/tools.ts';
import { pyprojectScriptReader } from '../python/pyproject-scripts.ts';
import { pyprojectTaskList } from '../python/task-list.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^pdm /, read: pyprojectScriptReader('pdm', 'scripts') }],
  taskLists: [pyprojectTaskList('pdm run', 'pdm', 'scripts')],
  opaqueTaskCommands: [/pdm/],
  usualCommands: [{ definedIn: /^pyproject\.toml$/, commands: ['pdm run test'] }],
};
