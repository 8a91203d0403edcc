import type { ToolConfig } from '../../config-diff/tools.ts';

export const CONFIG: ToolConfig = { opaqueTaskCommands: [/mise/] };
