// How much a record is preferred among those that match a query equally well.
import type { RecordTrust } from '../../model/knowledge.ts';
import { isRecordedVerdict } from '../learning/lesson-types.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { DAY_MS, timeOf } from '../parsing/time.ts';

const HALF_LIFE_DAYS = 180;
const LIFT_PER_DOUBLING = 0.08;
const MAX_LIFT = 1.25;

/** A lesson is worth more to the reader than the record of the work that led to it. */
function worthOfType(record: ParsedRecord): number {
  if (record.type === 'Worklog' || isRecordedVerdict(record)) return 0.4;
  return record.type === 'Experience' ? 0.55 : 1;
}

/** The factors are close to 1, so that they reorder near ties and do not outweigh a better match. */
export function worthOf(record: ParsedRecord, trust: RecordTrust, citations: number, now: number): number {
  const days = Math.max(0, now - (timeOf(record) || now - HALF_LIFE_DAYS * DAY_MS)) / DAY_MS;
  const freshness = 0.9 + 0.1 * 0.5 ** (days / HALF_LIFE_DAYS);
  const stability = 0.75 + trust.stability / 4;
  const lift = Math.min(MAX_LIFT, 1 + LIFT_PER_DOUBLING * Math.log2(1 + citations));
  const doubt = trust.stale || trust.contradictedBy ? 0.8 : 1;
  const retraction = trust.retracted ? 0.3 : 1;
  return worthOfType(record) * freshness * stability * lift * doubt * retraction;
}
