/** The gate cannot go on. The message names the cause and the way out, and is shown without a stack trace. */
export class GateError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
