import type { ToolConfig } from '../../config-diff/tools.ts';
import { noxSessions } from './tasks.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^nox( |$)/, read: noxSessions }],
  opaqueTestPrograms: ['nox'],
  usualCommands: [{ definedIn: /^noxfile\.py$/, commands: ['nox'], runsOtherJobs: true }],
};
