// Which records no longer stand, and why.
import type { Retraction } from '../../model/knowledge.ts';
import { keywordOf, type ParsedRecord, retiredStatus } from '../parsing/record.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { namedIn } from './citations.ts';
import { quarantined } from './quarantine.ts';
import { sealFaults } from './seals.ts';

export type Retractions = ReadonlyMap<ParsedRecord, Retraction>;

/** A record with such a status was never adopted, so it replaces nothing. */
const NOT_ADOPTED = new Set(['draft', 'proposed', 'experimental', 'rejected', 'refuted']);

/** The record's own words cannot be relied on, as opposed to being out of date. */
export function isUntrusted(retraction?: Retraction): boolean {
  return retraction?.reason === 'quarantined' || retraction?.reason === 'seal-broken';
}

async function untrustedRecords(index: RecordIndex): Promise<Map<ParsedRecord, Retraction>> {
  const untrusted = new Map<ParsedRecord, Retraction>();
  for (const { path, seal } of await sealFaults(index)) {
    const record = index.at(path);
    if (record) untrusted.set(record, { reason: 'seal-broken', by: seal });
  }
  for (const [record, [order]] of quarantined(index)) untrusted.set(record, { reason: 'quarantined', by: order?.path });
  return untrusted;
}

/** The records less the log entries that cannot be trusted. A handoff stays, since it waits for a person all the same. */
export async function withoutUntrustedEntries(index: RecordIndex): Promise<ParsedRecord[]> {
  const untrusted = await untrustedRecords(index);
  return index.records.filter((record) => record.type !== 'Worklog' || !untrusted.has(record));
}

/** Where there are several reasons, the gravest is given. */
export async function retractionsIn(index: RecordIndex): Promise<Retractions> {
  const untrusted = await untrustedRecords(index);
  const retired = new Map<ParsedRecord, Retraction>();
  for (const record of index.records) {
    const [successor] = namedIn(index, record, 'superseded_by');
    const reason = successor ? 'superseded' : retiredStatus(record);
    if (reason) retired.set(record, { reason, by: successor?.path });
  }
  for (const record of index.records) {
    if (!record.fields.supersedes || untrusted.has(record)) continue;
    if (NOT_ADOPTED.has(keywordOf(record.fields.status) ?? '')) continue;
    for (const earlier of namedIn(index, record, 'supersedes')) {
      retired.set(earlier, { reason: 'superseded', by: record.path });
    }
  }
  return new Map([...retired, ...untrusted]);
}

/** Each record that a standing record contradicts, with the paths of those that do. */
export function contradictionsIn(index: RecordIndex, retractions: Retractions): Map<ParsedRecord, string[]> {
  const contradicted = new Map<ParsedRecord, string[]>();
  for (const record of index.records) {
    if (!record.fields.contradicts || retractions.has(record)) continue;
    for (const other of namedIn(index, record, 'contradicts')) {
      contradicted.set(other, [...(contradicted.get(other) ?? []), record.path]);
    }
  }
  return contradicted;
}
