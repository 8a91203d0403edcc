// Loads from the registries what is needed to run tests.
import type { ExecutionTools } from '../execution/tools.ts';
import { EXECUTED_TOOLS } from './all.ts';

let tools: Promise<ExecutionTools> | undefined;

/** Loads the tools on the first call. Later calls give the same list. */
export function executionTools(): Promise<ExecutionTools> {
  tools ??= Promise.all(EXECUTED_TOOLS.map(async (tool) => ({ ...tool, ...(await tool.execution?.()) })));
  return tools;
}
