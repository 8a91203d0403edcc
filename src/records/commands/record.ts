// `record`.
import type { Written } from '../../model/knowledge.ts';
import { projectRoot } from '../../system/project-root.ts';
import type { Fields } from '../parsing/record.ts';
import { isUntrusted, retractionsIn } from '../provenance/retractions.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { workingTreeStore } from '../storage/working-tree-store.ts';
import { readUserSchemas } from '../validation/schemas.ts';
import { type Form, fillIn, formFor, recordableTypes } from '../writing/forms.ts';
import { addUnlessDuplicate } from '../writing/writer.ts';
import { pinSources } from './pin-sources.ts';
import { findRecord, openRecords, type ProjectRecords } from './project-records.ts';

export interface RecordRequest {
  readonly type: string;
  readonly title: string;
  readonly body?: string;
  /** Files of the project, some lines of one as in `src/a.js:10-30`, records or URLs. */
  readonly sources?: readonly string[];
  readonly fields?: Fields;
}

/** These take any text, so only a record's whole title is read as naming it. */
const FREE_TEXT_FIELDS = ['evidence', 'references'];

/** A record that is named by its title, or by a path from where the user stands, is stored by its id. */
function withIds(project: ProjectRecords, form: Form, fields: Fields): Fields {
  const { index } = project;
  const idOf = (typed: string): string => findRecord(project, typed)?.id ?? typed;
  const idOfTitle = (typed: string): string => {
    const [record, other] = index.records.filter(({ title }) => title === typed);
    return record && !other ? record.id : typed;
  };
  const resolved = { ...fields };
  for (const { name, isReference } of form.fields) {
    const value = fields[name];
    const namesSkill = name === 'target_skill' && !index.records.some(({ title }) => title === value);
    const resolve = isReference || namesSkill ? idOf : FREE_TEXT_FIELDS.includes(name) && idOfTitle;
    if (!resolve) continue;
    const one = (item: unknown): unknown => (typeof item === 'string' && !index.find(item) ? resolve(item) : item);
    resolved[name] = Array.isArray(value) ? value.map(one) : one(value);
  }
  return resolved;
}

/** Says at once if the new record cites one that no longer stands. */
async function retractionNotes(index: RecordIndex, places: readonly string[], fields: Fields): Promise<string[]> {
  const answered = [fields.supersedes, fields.contradicts].flat().map((name) => index.find(`${name}`));
  const cited = places.flatMap((place) => index.at(place) ?? []).filter((record) => !answered.includes(record));
  const retractions = cited.length > 0 ? await retractionsIn(index) : undefined;
  return cited.flatMap((record) => {
    const retraction = retractions?.get(record);
    if (!retraction || record.type === 'Handoff') return [];
    const way = isUntrusted(retraction) ? '' : ' If that is intended, run `agent-gate knowledge confirm` on it.';
    return `The source ${record.path} is ${retraction.reason}, so the new record is stale.${way}`;
  });
}

export async function writeRecord(cwd: string, request: RecordRequest): Promise<Written & { type: string }> {
  const project = await openRecords(cwd);
  const { index } = project;
  const { title, body } = request;
  const at = new Date();
  const form = await formFor(request.type, await readUserSchemas(index.store), title, at.toISOString());
  const sources = await pinSources(project, request.sources ?? []);
  const fields = withIds(project, form, fillIn(form, request.fields ?? {}));
  const draft = { type: form.type, title, body, sources, fields, at };
  const written = await addUnlessDuplicate(project, draft, index.ofType(form.type));
  const places = sources.map(({ place }) => place);
  return { ...written, type: form.type, notes: [...written.notes, ...(await retractionNotes(index, places, fields))] };
}

/** For help: the types that can be recorded here, and the fields of one. */
export async function recordForms(cwd: string, type?: string): Promise<{ types: string[]; form?: Form }> {
  const schemas = await readUserSchemas(await workingTreeStore(projectRoot(cwd)));
  const form = type === undefined ? undefined : await formFor(type, schemas, 'the title', 'now');
  return { types: recordableTypes(schemas), form };
}
