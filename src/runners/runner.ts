import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { ExecutedTool } from '../execution/tools.ts';
import type { SourceTool } from '../source-diff/source-reader.ts';

/** All that the gate knows about one test runner. docs/architecture.md says how to add one. */
export interface Runner extends ConfiguredTool, ExecutedTool, SourceTool {}
