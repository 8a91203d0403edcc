// `knowledge prune`.
import type { Pruning } from '../../model/knowledge.ts';
import { type Fields, type ParsedRecord, parseRecord } from '../parsing/record.ts';
import { whyNotRetired } from '../provenance/duplicates.ts';
import { suggestPruning } from '../provenance/prune.ts';
import { validateFields } from '../validation/fields.ts';
import { readUserSchemas, type UserSchemas } from '../validation/schemas.ts';
import { withFields } from '../writing/compose.ts';
import { editRecords } from '../writing/writer.ts';
import { openRecords, type ProjectRecords, withLockedRecords } from './project-records.ts';

/** The fields that retire a duplicate. A type that has no status `deprecated` gets only the link. */
async function retirement(record: ParsedRecord, kept: ParsedRecord, schemas: UserSchemas): Promise<Fields | undefined> {
  const known = (await validateFields(record, schemas)).length;
  for (const changes of [{ status: 'deprecated', superseded_by: kept.id }, { superseded_by: kept.id }]) {
    const { value } = parseRecord(record.path, record.bundle, Buffer.from(withFields(record, changes)));
    if (value && (await validateFields(value, schemas)).length <= known) return changes;
  }
  return undefined;
}

async function retireDuplicates(project: ProjectRecords): Promise<Pruning> {
  const { index } = project;
  const pruning = await suggestPruning(index, Date.now());
  const schemas = await readUserSchemas(index.store);
  const edits: [ParsedRecord, Fields][] = [];
  const duplicates: Pruning['duplicates'][number][] = [];
  for (const duplicate of pruning.duplicates) {
    const [record, kept] = [index.at(duplicate.path), index.at(duplicate.of)];
    if (!record || !kept) continue;
    const obstacle = whyNotRetired(record, kept);
    const changes = obstacle ? undefined : await retirement(record, kept, schemas);
    if (changes) edits.push([record, changes]);
    const keptBecause = changes ? undefined : (obstacle ?? 'its schema allows no `superseded_by`');
    duplicates.push({ ...duplicate, retired: changes !== undefined, keptBecause });
  }
  await editRecords(project, edits);
  return { ...pruning, duplicates };
}

/** With `apply`, it retires the duplicates in favour of the records that they repeat. It never deletes. */
export async function prune(cwd: string, { apply = false }: { readonly apply?: boolean } = {}): Promise<Pruning> {
  if (apply) return withLockedRecords(cwd, retireDuplicates);
  return suggestPruning((await openRecords(cwd)).index, Date.now());
}
