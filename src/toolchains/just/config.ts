import type { ToolConfig } from '../../config-diff/tools.ts';
import { targetList } from '../make/target-list.ts';
import { targetReader } from '../make/targets.ts';
import { JUST_DIALECT } from './statements.ts';

const FILE_NAMES = ['justfile', 'Justfile', '.justfile'];

export const CONFIG: ToolConfig = {
  // A justfile is close enough to a Makefile to share its reader.
  taskRunners: [{ command: /^just( |$)/, read: targetReader(FILE_NAMES, JUST_DIALECT) }],
  taskLists: [targetList('just', FILE_NAMES)],
  opaqueTaskCommands: [/just/],
  usualCommands: [{ definedIn: /^\.?[Jj]ustfile$/, commands: ['just test'] }],
};
