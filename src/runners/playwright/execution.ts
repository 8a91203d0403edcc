import { keepInstalled } from '../../execution/cache-isolation.ts';
import type { ToolExecution } from '../../execution/tools.ts';

export const EXECUTION: ToolExecution = {
  isolation: { prepare: () => keepInstalled('PLAYWRIGHT_BROWSERS_PATH', 'ms-playwright') },
};
