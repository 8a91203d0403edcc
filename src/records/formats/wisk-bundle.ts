// How wisk lays out its records. Every check loads this file, so it imports no parser.
import type { ParsedRecord } from '../parsing/record.ts';

export const WISK_BUNDLE = '.wisk/knowledge';
const MANAGED_FOLDER = /^(run-specs|session-types|\w+-policies)\//;

/** wisk keeps its built-in records out of git, so a reference to one leads nowhere in a fresh checkout. */
export function isManagedByWisk(bundle: string, reference: string): boolean {
  return bundle === WISK_BUNDLE && MANAGED_FOLDER.test(reference);
}

/** A handoff that wisk wrote belongs to a run and not to a task, and a later run resumes it. */
export function isWiskHandoff({ fields }: ParsedRecord): boolean {
  return Boolean(fields.created_by_run);
}
