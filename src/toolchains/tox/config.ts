import type { ToolConfig } from '../../config-diff/tools.ts';
import { toxEnvironments } from './tasks.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^tox( |$)/, read: toxEnvironments }],
  opaqueTestPrograms: ['tox'],
  usualCommands: [
    { definedIn: /^(tox\.(ini|toml)|setup\.cfg|pyproject\.toml)$/, commands: ['tox'], runsOtherJobs: true },
  ],
};
