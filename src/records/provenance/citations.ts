// Which records a record names.
import { possibleLinkTargets } from '../parsing/markdown.ts';
import { type ParsedRecord, textsOf } from '../parsing/record.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { sourcesOf } from './sources.ts';

/** The fields that cite by id, without a pin. The last two are those of an Execution and of what it produced. */
export const CITING_FIELDS = ['based_on', 'derived_from', 'evidence', 'used', 'generated_by'];

/** The other records that one field of `record` names. */
export function namedIn(index: RecordIndex, record: ParsedRecord, field: string): ParsedRecord[] {
  const named = textsOf(record.fields[field]).flatMap((reference) => index.find(reference) ?? []);
  return named.filter((other) => other !== record);
}

/** The records that `record` names by id as its grounds. */
export function citedById(index: RecordIndex, record: ParsedRecord): ParsedRecord[] {
  if (record.type === 'Worklog') return [];
  return CITING_FIELDS.flatMap((field) => namedIn(index, record, field));
}

/** The records that `record` names as its grounds, by id or as sources. */
export function citedRecords(index: RecordIndex, record: ParsedRecord): ParsedRecord[] {
  const sources = sourcesOf(record).flatMap(({ places }) => places.flatMap((place) => index.at(place) ?? []));
  return [...new Set([...citedById(index, record), ...sources])];
}

/** As `citedRecords`, and also those that its text links to or that a log entry gives as evidence. */
export function mentionedRecords(index: RecordIndex, record: ParsedRecord): ParsedRecord[] {
  const linked = possibleLinkTargets(record).flatMap((path) => index.at(path) ?? []);
  const all = new Set([...citedRecords(index, record), ...namedIn(index, record, 'evidence'), ...linked]);
  all.delete(record);
  return [...all];
}
