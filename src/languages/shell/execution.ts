import type { ToolExecution } from '../../execution/tools.ts';
import { SHELL_FILE } from './files.ts';

/** A script gives an exit status, and no result under the name of a test. */
export const EXECUTION: ToolExecution = {
  testSource: { files: SHELL_FILE, scan: () => [], isReported: () => false },
};
