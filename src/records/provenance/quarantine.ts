import { type ParsedRecord, textsOf } from '../parsing/record.ts';
import type { RecordIndex } from '../storage/record-index.ts';

/** Each quarantined record, with the quarantines that hold it. A release names those that it lifts. */
export function quarantined(index: RecordIndex): Map<ParsedRecord, ParsedRecord[]> {
  const subjectsOf = ({ fields }: ParsedRecord): ParsedRecord[] =>
    textsOf(fields.records).flatMap((id) => index.find(id) ?? []);
  const orders = index.ofType('Quarantine');
  const releases = orders.filter(({ fields }) => fields.lifts);
  const inQuarantine = new Map<ParsedRecord, ParsedRecord[]>();
  for (const order of orders.filter(({ fields }) => !fields.lifts)) {
    const freed = releases.filter(({ fields }) => textsOf(fields.lifts).includes(order.id)).flatMap(subjectsOf);
    for (const record of subjectsOf(order)) {
      if (!freed.includes(record)) inQuarantine.set(record, [...(inQuarantine.get(record) ?? []), order]);
    }
  }
  return inQuarantine;
}
