import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { ExecutedTool } from '../execution/tools.ts';

/** All that the gate knows about one runtime, package manager, build tool or task runner. */
export interface Toolchain extends ConfiguredTool, ExecutedTool {}
