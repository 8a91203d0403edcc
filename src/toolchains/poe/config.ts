import type { ToolConfig } from '../../config-diff/tools.ts';
import { pyprojectScriptReader } from '../python/pyproject-scripts.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^poe /, read: pyprojectScriptReader('poe', 'tasks') }],
  opaqueTaskCommands: [/poe/],
  usualCommands: [{ definedIn: /^pyproject\.toml$/, commands: ['poe test'] }],
};
