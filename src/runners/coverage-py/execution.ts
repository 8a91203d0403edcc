import type { ToolExecution } from '../../execution/tools.ts';

export const EXECUTION: ToolExecution = { isolation: { removed: ['COVERAGE_FILE'] } };
