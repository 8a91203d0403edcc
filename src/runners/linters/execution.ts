import type { ToolExecution } from '../../execution/tools.ts';
import { anyOf, FORMATTER_COMMANDS, LINTER_COMMANDS } from './commands.ts';

export const EXECUTION: ToolExecution = { checksStyle: anyOf([...LINTER_COMMANDS, ...FORMATTER_COMMANDS]) };
