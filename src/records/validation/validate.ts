// Runs every check that concerns one file of a bundle.
import { isReserved } from '../bundles.ts';
import { reservedFileProblems } from '../formats/okf-reserved-files.ts';
import { type Page, type ParsedRecord, parsePage, parseRecord, TOO_LARGE } from '../parsing/record.ts';
import { type BundleFile, type BundleLocation, pathsOfReference, type RecordIndex } from '../storage/record-index.ts';
import { validateFields } from './fields.ts';
import { brokenLinks, complexityProblems, danglingReferences, unknownCitations } from './links.ts';
import { problemsIn, type RecordProblem } from './problem.ts';
import type { UserSchemas } from './schemas.ts';

export interface ValidationContext extends BundleLocation {
  readonly schemas: UserSchemas;
  /** Reads every record, so it is called only when a record cannot be checked by itself. */
  readIndex(): Promise<RecordIndex>;
}

/** The context for a caller that has read every record already. */
export function contextOf(index: RecordIndex, schemas: UserSchemas): ValidationContext {
  return { store: index.store, bundles: index.bundles, schemas, readIndex: async () => index };
}

async function validateLinks(page: Page, { store }: BundleLocation): Promise<RecordProblem[]> {
  const broken = await brokenLinks(page, async (path) => !(await store.has(path)));
  return problemsIn(page.path, 'link', [...complexityProblems(page), ...broken]);
}

async function isUnknownRecord(reference: string, { store, bundles, readIndex }: ValidationContext): Promise<boolean> {
  for (const path of pathsOfReference(bundles, reference)) {
    if (await store.has(path)) return false;
  }
  const index = await readIndex();
  return !index.find(reference);
}

export async function validateRecord(record: ParsedRecord, context: ValidationContext): Promise<RecordProblem[]> {
  const dangling = await danglingReferences(record, (reference) => isUnknownRecord(reference, context));
  return [
    ...(await validateFields(record, context.schemas)),
    ...(await validateLinks(record, context)),
    ...problemsIn(record.path, 'link', [...dangling, ...(await unknownCitations(record))]),
  ];
}

export async function validateFile(file: BundleFile, context: ValidationContext): Promise<RecordProblem[]> {
  const { path, bundle, bytes } = file;
  if (file.unread) return problemsIn(path, 'invalid', TOO_LARGE.problems);
  if (!isReserved(path)) {
    const { value: record, problems } = parseRecord(path, bundle, bytes);
    return record ? validateRecord(record, context) : problemsIn(path, 'invalid', problems);
  }
  const { value: page, problems } = parsePage(path, bundle, bytes);
  if (!page) return problemsIn(path, 'invalid', problems);
  return [...problemsIn(path, 'invalid', await reservedFileProblems(page)), ...(await validateLinks(page, context))];
}
