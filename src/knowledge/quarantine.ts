import { type Concept, textsOf } from './concept.ts';
import type { Library } from './library.ts';

/** Each quarantined record, with the quarantines that hold it. A release names those that it lifts. */
export function quarantined(library: Library): Map<Concept, Concept[]> {
  const orders = library.ofType('Quarantine');
  const subjects = ({ fields }: Concept): Concept[] => textsOf(fields.records).flatMap((id) => library.find(id) ?? []);
  const lifted = new Set(
    orders.flatMap((release) =>
      textsOf(release.fields.lifts).flatMap((id) => subjects(release).map(({ path }) => `${id}\0${path}`)),
    ),
  );
  const held = new Map<Concept, Concept[]>();
  for (const order of orders.filter(({ fields }) => !fields.lifts)) {
    for (const record of subjects(order).filter(({ path }) => !lifted.has(`${order.id}\0${path}`))) {
      held.set(record, [...(held.get(record) ?? []), order]);
    }
  }
  return held;
}
