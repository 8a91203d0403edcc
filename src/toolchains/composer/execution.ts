import type { ToolExecution } from '../../execution/tools.ts';

/** Composer's `vendor` folder is borrowed as that of any other tool is. */
export const EXECUTION: ToolExecution = { dependencies: { localFiles: /^composer\.lock$/ } };
