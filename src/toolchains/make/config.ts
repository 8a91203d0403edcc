import type { ToolConfig } from '../../config-diff/tools.ts';
import { targetList } from './target-list.ts';
import { targetReader } from './targets.ts';

const FILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^g?make( |$)/, read: targetReader(FILE_NAMES) }],
  taskLists: [targetList('make', FILE_NAMES)],
  opaqueTaskCommands: [/make/],
  usualCommands: [{ definedIn: /^((GNU)?[Mm]akefile|.*\.mk)$/, commands: ['make test', 'make tests', 'make check'] }],
};
