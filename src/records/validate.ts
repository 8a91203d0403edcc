import type { Observation } from '../model/finding.ts';
import { isReserved } from './bundles.ts';
import { type Concept, type Page, parseConcept, parsePage, TOO_LARGE } from './concept.ts';
import { fieldFindings, observe } from './fields.ts';
import { type BundleFile, type Library, placesOf, type Shelf } from './library.ts';
import { brokenLinks, danglingReferences, looseCitations } from './links.ts';
import { reservedProblems } from './reserved.ts';
import type { OwnSchemas } from './schemas.ts';

export interface Surroundings extends Shelf {
  readonly schemas: OwnSchemas;
  /** Asked for only when a record needs more than its own text, since it reads every file. */
  library(): Promise<Library>;
}

async function linkFindings(page: Page, { store }: Shelf): Promise<Observation[]> {
  return observe('knowledge.link', page.path, await brokenLinks(page, async (path) => !(await store.has(path))));
}

async function isUnknown(reference: string, { store, bundles, library }: Surroundings): Promise<boolean> {
  for (const path of placesOf(bundles, reference)) if (await store.has(path)) return false;
  return !(await library()).find(reference);
}

export async function recordFindings(record: Concept, around: Surroundings): Promise<Observation[]> {
  const dangling = await danglingReferences(record, (reference) => isUnknown(reference, around));
  return [
    ...(await fieldFindings(record, around.schemas)),
    ...(await linkFindings(record, around)),
    ...observe('knowledge.link', record.path, [...dangling, ...looseCitations(record)]),
  ];
}

export async function fileFindings(file: BundleFile, around: Surroundings): Promise<Observation[]> {
  const { path, bundle, bytes } = file;
  if (file.unread) return observe('knowledge.invalid', path, TOO_LARGE.problems);
  if (!isReserved(path)) {
    const { value, problems } = parseConcept(path, bundle, bytes);
    return value ? recordFindings(value, around) : observe('knowledge.invalid', path, problems);
  }
  const { value: page, problems } = parsePage(path, bundle, bytes);
  if (!page) return observe('knowledge.invalid', path, problems);
  return [...observe('knowledge.invalid', path, reservedProblems(page)), ...(await linkFindings(page, around))];
}
