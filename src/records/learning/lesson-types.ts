import type { ParsedRecord } from '../parsing/record.ts';
import { LESSON_TYPES } from '../record-types.ts';
import { BUILT_IN_TYPES } from '../validation/schemas.ts';

const BUILT_IN = new Set(BUILT_IN_TYPES);
/** wisk's settings, such as a ContextPolicy. */
const WISK_POLICY = /^(Context|Access|Output)Policy$/;

/** A team's own types, such as a Runbook, hold lessons too. */
export function isLessonType(type: string): boolean {
  return LESSON_TYPES.includes(type) || !(BUILT_IN.has(type) || WISK_POLICY.test(type));
}

/** An Experience that the gate wrote from a check or a run, as opposed to one that somebody wrote in their own words. */
export function isRecordedVerdict({ type, fields }: ParsedRecord): boolean {
  return type === 'Experience' && (fields.verdict !== undefined || fields.tree !== undefined);
}
