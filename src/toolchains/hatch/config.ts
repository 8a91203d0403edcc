import type { ToolConfig } from '../../config-diff/tools.ts';
import { hatchScript } from './tasks.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^hatch (test|run)( |$)/, read: hatchScript }],
  opaqueTaskCommands: [/hatch/],
  usualCommands: [{ definedIn: /^(hatch|pyproject)\.toml$/, commands: ['hatch test', 'hatch run test'] }],
};
