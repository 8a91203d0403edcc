import type { ToolConfig } from '../../config-diff/tools.ts';
import { targetReader } from './targets.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^g?make( |$)/, read: targetReader(['GNUmakefile', 'makefile', 'Makefile']) }],
  opaqueTaskCommands: [/make/],
  usualCommands: [{ definedIn: /^((GNU)?[Mm]akefile|.*\.mk)$/, commands: ['make test', 'make tests', 'make check'] }],
};
