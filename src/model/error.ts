import { describeSystemError, isSystemError } from './system-error.ts';

/** The gate cannot go on. The message names the cause and what to do, and is shown without a stack trace. */
export class GateError extends Error {}

/** What users are told of an error. The CLI, the Action, the MCP server and the agent hooks all go through this. */
export function messageOf(error: unknown): string {
  if (isSystemError(error)) return describeSystemError(error);
  return error instanceof Error ? error.message : String(error);
}
