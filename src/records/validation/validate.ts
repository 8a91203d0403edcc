import type { Observation } from '../../model/finding.ts';
import { isReserved } from '../bundles.ts';
import { reservedProblems } from '../formats/okf-reserved-files.ts';
import { type Page, type ParsedRecord, parsePage, parseRecord, TOO_LARGE } from '../parsing/record.ts';
import { type BundleFile, type BundleLocation, pathsOfReference, type RecordIndex } from '../storage/record-index.ts';
import { fieldFindings, observe } from './fields.ts';
import { brokenLinks, danglingReferences, looseCitations } from './links.ts';
import type { UserSchemas } from './schemas.ts';

export interface ValidationContext extends BundleLocation {
  readonly schemas: UserSchemas;
  /** Asked for only when a record needs more than its own text, since it reads every file. */
  library(): Promise<RecordIndex>;
}

async function linkFindings(page: Page, { store }: BundleLocation): Promise<Observation[]> {
  return observe('knowledge.link', page.path, await brokenLinks(page, async (path) => !(await store.has(path))));
}

async function isUnknown(reference: string, { store, bundles, library }: ValidationContext): Promise<boolean> {
  for (const path of pathsOfReference(bundles, reference)) if (await store.has(path)) return false;
  return !(await library()).find(reference);
}

export async function validateRecord(record: ParsedRecord, around: ValidationContext): Promise<Observation[]> {
  const dangling = await danglingReferences(record, (reference) => isUnknown(reference, around));
  return [
    ...(await fieldFindings(record, around.schemas)),
    ...(await linkFindings(record, around)),
    ...observe('knowledge.link', record.path, [...dangling, ...looseCitations(record)]),
  ];
}

export async function validateFile(file: BundleFile, around: ValidationContext): Promise<Observation[]> {
  const { path, bundle, bytes } = file;
  if (file.unread) return observe('knowledge.invalid', path, TOO_LARGE.problems);
  if (!isReserved(path)) {
    const { value, problems } = parseRecord(path, bundle, bytes);
    return value ? validateRecord(value, around) : observe('knowledge.invalid', path, problems);
  }
  const { value: page, problems } = parsePage(path, bundle, bytes);
  if (!page) return observe('knowledge.invalid', path, problems);
  return [...observe('knowledge.invalid', path, reservedProblems(page)), ...(await linkFindings(page, around))];
}
