import type { ToolConfig } from '../../config-diff/tools.ts';
import { targetReader } from '../make/targets.ts';

export const CONFIG: ToolConfig = {
  // A justfile is close enough to a Makefile to share its reader.
  taskRunners: [{ command: /^just( |$)/, read: targetReader(['justfile', 'Justfile', '.justfile']) }],
  opaqueTaskCommands: [/just/],
  usualCommands: [{ definedIn: /^\.?[Jj]ustfile$/, commands: ['just test'] }],
};
