// The rules for the records that a change touches.

import type { CheckContext } from '../../gate/judge/context.ts';
import type { RecordFacts } from '../../gate/records/check.ts';
import { permitting, type Task } from '../../model/contract.ts';
import { canonical } from '../../model/digest.ts';
import type { Observation } from '../../model/finding.ts';
import { globs } from '../../model/glob.ts';
import { recordRewritten } from '../../rules/records.ts';
import { HOW_TO_ACTIVATE, hasAcceptedProposal, isActiveSkill } from '../learning/skills.ts';
import { normalisedBody } from '../parsing/record.ts';
import { treeStore } from '../storage/file-store.ts';
import { type BundleFile, RecordIndex, readBundles } from '../storage/record-index.ts';
import { observe } from '../validation/fields.ts';
import { compileSchema, readUserSchemas, typeOfSchemaFile } from '../validation/schemas.ts';
import { type ValidationContext, validateFile, validateRecord } from '../validation/validate.ts';
import { APPEND_ONLY_TYPES, JOURNAL_TYPES, MAINTENANCE_TYPES } from '../worklog/entries.ts';
import { newRecords, type RecordEdit, recordEdits } from './edits.ts';
import { fallout } from './side-effects.ts';

function rewritten({ path, file, before, after, moved }: RecordEdit): Observation[] {
  if (!before || !APPEND_ONLY_TYPES.includes(before.type) || moved) return [];
  if (after && canonical(before.fields) === canonical(after.fields) && normalisedBody(before) === normalisedBody(after))
    return [];
  return [recordRewritten(path, before.type, !file)];
}

async function unearned({ before, after, isNew }: RecordEdit, around: ValidationContext): Promise<Observation[]> {
  if (!after || !isActiveSkill(after) || isActiveSkill(before) || (!before && !isNew)) return [];
  if (hasAcceptedProposal(await around.library(), after)) return [];
  // Other tools have skills that were active from the start.
  const rule = after.fields.agent_gate || before?.fields.agent_gate ? 'knowledge.invalid' : 'knowledge.value';
  const message = 'This skill is active, and no accepted proposal that cites an experience names it.';
  return observe(rule, after.path, [{ line: after.lineOf(['status']), message, remedy: HOW_TO_ACTIVATE }]);
}

async function validity(edit: RecordEdit, around: ValidationContext): Promise<Observation[]> {
  const { file, after } = edit;
  if (after) return [...(await validateRecord(after, around)), ...(await unearned(edit, around))];
  return file ? validateFile(file, around) : [];
}

/** A faulty schema would stop every later record of its type. */
async function faultySchemas({ change }: CheckContext, { store }: ValidationContext): Promise<Observation[]> {
  const found: Observation[] = [];
  for (const { path } of change.files.filter((file) => typeOfSchemaFile(file.path))) {
    const bytes = await store.bytes(path);
    if (bytes) found.push(...observe('knowledge.invalid', path, (await compileSchema(bytes)).problems ?? []));
  }
  return found;
}

/** A scope such as `docs/knowledge/**` is about records. One such as `**` only happens to cover them. */
function aimsAt({ scope }: Task, path: string): boolean {
  return globs(scope.filter((pattern) => !/^[./]*([*!]|$)/.test(pattern)))(path);
}

/** With `survey`, the rest of the bundles is read too, for what the change does to it. */
export async function changedRecordFacts(
  trial: CheckContext,
  bundles: readonly string[],
  survey: boolean,
): Promise<RecordFacts> {
  const { change, contracts } = trial;
  const shelf = { store: treeStore(change.head), bundles };
  let whole: Promise<[BundleFile[], RecordIndex]> | undefined;
  const everything = (): Promise<[BundleFile[], RecordIndex]> => {
    whole ??= readBundles(shelf).then((files) => [files, new RecordIndex(shelf, files)]);
    return whole;
  };
  const [edits, schemas] = await Promise.all([
    recordEdits(change, bundles),
    readUserSchemas(treeStore(change.authority)),
  ]);
  const around = { ...shelf, schemas, library: async () => (await everything())[1] };

  const invalid = (await Promise.all(edits.map((edit) => validity(edit, around)))).flat();
  const written = edits.some(({ file }) => file);
  const observations = [
    ...(written ? await (await import('./secrets.ts')).withSecrets(change, edits, invalid) : invalid),
    ...edits.flatMap(rewritten),
    ...(await faultySchemas(trial, around)),
    ...(survey ? await fallout(trial, edits, ...(await everything())) : []),
  ];

  const added = newRecords(edits);
  const free = [...JOURNAL_TYPES, ...permitting(contracts).flatMap(({ contract }) => contract.records)];
  const types = new Map(added.map(({ path, type }) => [path, type]));
  return {
    observations,
    exempt: added
      .filter(({ type }) => free.some((one) => one.toLowerCase() === type.toLowerCase()))
      .map(({ path }) => path),
    added: [...types.values()],
    isWork(task, path) {
      const type = types.get(path);
      return type === undefined || (![...JOURNAL_TYPES, ...MAINTENANCE_TYPES].includes(type) && aimsAt(task, path));
    },
  };
}
