// How far a record can be relied on. Anyone can write `verified`, so this orders results and decides nothing.
import { isMapping } from '../../model/digest.ts';
import type { RecordTrust, Tier } from '../../model/knowledge.ts';
import { listOf } from '../../model/schema.ts';
import { type ParsedRecord, textOf } from '../parsing/record.ts';

const DECAY = 0.8;
const TIERS: readonly Tier[] = ['unverified', 'machine-confirmed', 'human-reviewed'];
/** By tier. What was seen to happen starts higher than what was concluded from it. */
const STARTS = new Map([
  ['Dataset', [0.7, 0.9, 1]],
  ['Execution', [0.5, 0.8, 0.9]],
  ['Experience', [0.5, 0.8, 0.9]],
  ['Worklog', [0.5, 0.8, 0.9]],
  ['Decision', [0.5, 0.7, 0.9]],
]);
const OTHER_STARTS = [0.3, 0.6, 0.8];

export function tierRank(record?: ParsedRecord): number {
  const actors = listOf(record?.fields.verified).flatMap((event) => (isMapping(event) && textOf(event.by)) || []);
  return actors.some((actor) => actor.startsWith('human:')) ? 2 : Math.min(actors.length, 1);
}

/** `hops` is the distance from the cause of staleness, and 0 for a record that is not stale. */
export function stabilityOf(
  record: ParsedRecord,
  confirmation: ParsedRecord | undefined,
  hops: number,
): Pick<RecordTrust, 'tier' | 'stability'> {
  const rank = Math.max(tierRank(record), tierRank(confirmation));
  const stability = ((STARTS.get(record.type) ?? OTHER_STARTS)[rank] ?? 0) * DECAY ** hops;
  return { tier: TIERS[rank] ?? 'unverified', stability: Number(stability.toFixed(3)) };
}
