import { type ParsedRecord, textsOf } from '../parsing/record.ts';
import type { RecordIndex } from '../storage/record-index.ts';

/** Each quarantined record, with the quarantines that hold it. A release names those that it lifts. */
export function quarantined(library: RecordIndex): Map<ParsedRecord, ParsedRecord[]> {
  const subjectsOf = ({ fields }: ParsedRecord): ParsedRecord[] =>
    textsOf(fields.records).flatMap((id) => library.find(id) ?? []);
  const orders = library.ofType('Quarantine');
  const releases = orders.filter(({ fields }) => fields.lifts);
  const held = new Map<ParsedRecord, ParsedRecord[]>();
  for (const order of orders.filter(({ fields }) => !fields.lifts)) {
    const freed = releases.filter(({ fields }) => textsOf(fields.lifts).includes(order.id)).flatMap(subjectsOf);
    for (const record of subjectsOf(order)) {
      if (!freed.includes(record)) held.set(record, [...(held.get(record) ?? []), order]);
    }
  }
  return held;
}
