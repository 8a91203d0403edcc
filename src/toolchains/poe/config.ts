import type { ToolConfig } from '../../config-diff/tools.ts';
import { pyprojectScriptReader } from '../python/pyproject-scripts.ts';
import { pyprojectTaskList } from '../python/task-list.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^poe /, read: pyprojectScriptReader('poe', 'tasks') }],
  taskLists: [pyprojectTaskList('poe', 'poe', 'tasks')],
  opaqueTaskCommands: [/poe/],
  usualCommands: [{ definedIn: /^pyproject\.toml$/, commands: ['poe test'] }],
};
