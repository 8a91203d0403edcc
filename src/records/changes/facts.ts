// Gathers what a change does to the records. rules/records.ts turns these facts into findings.
import type { Change } from '../../git/change.ts';
import { canonical } from '../../model/digest.ts';
import { HOW_TO_ACTIVATE, hasAcceptedProposal, isActiveSkill } from '../learning/skills.ts';
import { normalisedBody, type ParsedRecord } from '../parsing/record.ts';
import { APPEND_ONLY_TYPES } from '../record-types.ts';
import { treeStore } from '../storage/file-store.ts';
import { type BundleFile, type BundleLocation, RecordIndex, readBundles } from '../storage/record-index.ts';
import { historyOfChange } from '../storage/source-history.ts';
import { problemsIn, type RecordProblem } from '../validation/problem.ts';
import { compileSchema, readUserSchemas, typeOfSchemaFile } from '../validation/schemas.ts';
import { type ValidationContext, validateFile, validateRecord } from '../validation/validate.ts';
import { confirmedRecords, newRecords, type RecordEdit, recordEdits } from './edits.ts';
import type { SecretScan } from './secrets.ts';
import { linksBrokenBy, recordsMadeStale, type StaleRecord } from './side-effects.ts';

/** What is needed of a check to gather the facts about records. */
export interface RecordCheckRequest {
  readonly change: Change;
  readonly bundles: readonly string[];
  /** Whether to read the unchanged records too, to find what the change does to them. */
  readonly readsAllRecords: boolean;
}

/** An append-only record of the base that the change edits or deletes. */
export interface RewrittenRecord {
  readonly path: string;
  readonly type: string;
  readonly isDeleted: boolean;
}

export interface RecordChanges {
  readonly added: readonly Pick<ParsedRecord, 'path' | 'type'>[];
  /** The records of the base that the change confirms, and does not otherwise edit. */
  readonly confirmed: readonly Pick<ParsedRecord, 'path' | 'type'>[];
  /** The problems of the files that the change adds or edits. */
  readonly problems: readonly RecordProblem[];
  readonly secretScans: readonly SecretScan[];
  readonly rewritten: readonly RewrittenRecord[];
  /** Faulty schemas, and the links of unchanged records that the change breaks. */
  readonly otherProblems: readonly RecordProblem[];
  readonly stale: readonly StaleRecord[];
}

function isOnlyReformatted(before: ParsedRecord, after: ParsedRecord): boolean {
  return canonical(before.fields) === canonical(after.fields) && normalisedBody(before) === normalisedBody(after);
}

function rewrittenRecords(edits: readonly RecordEdit[]): RewrittenRecord[] {
  const rewritten: RewrittenRecord[] = [];
  for (const { path, file, before, after, moved } of edits) {
    if (!before || moved || !APPEND_ONLY_TYPES.includes(before.type)) continue;
    if (after && isOnlyReformatted(before, after)) continue;
    rewritten.push({ path, type: before.type, isDeleted: !file });
  }
  return rewritten;
}

/** Reports a skill that the change makes active without an accepted proposal. */
async function validateActivation(edit: RecordEdit, context: ValidationContext): Promise<RecordProblem[]> {
  const { before, after, isNew } = edit;
  const wasInactive = before ? !isActiveSkill(before) : isNew;
  if (!after || !isActiveSkill(after) || !wasInactive) return [];
  if (hasAcceptedProposal(await context.readIndex(), after)) return [];
  // Other tools write skills that are active from the start, so theirs are not invalid.
  const isWrittenByGate = after.fields.agent_gate || before?.fields.agent_gate;
  const message =
    'This skill is active, and no accepted proposal that cites an experience names it, or an evaluation rejects that proposal.';
  const problem = { line: after.lineOf(['status']), message, remedy: HOW_TO_ACTIVATE };
  return problemsIn(after.path, isWrittenByGate ? 'invalid' : 'value', [problem]);
}

async function validateEdit(edit: RecordEdit, context: ValidationContext): Promise<RecordProblem[]> {
  const { file, after } = edit;
  if (after) return [...(await validateRecord(after, context)), ...(await validateActivation(edit, context))];
  return file ? validateFile(file, context) : [];
}

/** A faulty schema is reported in the change that brings it, since it would stop every later record of its type. */
async function validateChangedSchemas(change: Change, { store }: BundleLocation): Promise<RecordProblem[]> {
  const problems: RecordProblem[] = [];
  for (const { path } of change.files) {
    const bytes = typeOfSchemaFile(path) && (await store.bytes(path));
    if (!bytes) continue;
    const compiled = await compileSchema(bytes);
    problems.push(...problemsIn(path, 'invalid', compiled.problems ?? []));
  }
  return problems;
}

async function scanForSecrets(change: Change, edits: readonly RecordEdit[]): Promise<SecretScan[]> {
  const files = edits.flatMap(({ file }) => file ?? []);
  if (files.length === 0) return [];
  const { scanFiles } = await import('./secrets.ts');
  return scanFiles(files, treeStore(change.fork));
}

/** Returns a function that reads every file of the bundles, the first time that it is called. */
function lazyReader(location: BundleLocation): () => Promise<{ files: BundleFile[]; index: RecordIndex }> {
  let contents: Promise<{ files: BundleFile[]; index: RecordIndex }> | undefined;
  return () => {
    contents ??= readBundles(location).then((files) => ({ files, index: new RecordIndex(location, files) }));
    return contents;
  };
}

export async function recordChanges({ change, bundles, readsAllRecords }: RecordCheckRequest): Promise<RecordChanges> {
  const location = { store: { ...treeStore(change.head), history: historyOfChange(change) }, bundles };
  const readAll = lazyReader(location);
  const [edits, schemas] = await Promise.all([
    recordEdits(change, bundles),
    readUserSchemas(treeStore(change.authority)),
  ]);
  const context = { ...location, schemas, readIndex: async () => (await readAll()).index };

  const problems = await Promise.all(edits.map((edit) => validateEdit(edit, context)));
  const schemaProblems = await validateChangedSchemas(change, location);
  const all = readsAllRecords ? await readAll() : undefined;
  const brokenLinks = all ? await linksBrokenBy(change, edits, all.files, all.index) : [];
  return {
    added: newRecords(edits),
    confirmed: confirmedRecords(edits),
    problems: problems.flat(),
    secretScans: await scanForSecrets(change, edits),
    rewritten: rewrittenRecords(edits),
    otherProblems: [...schemaProblems, ...brokenLinks],
    stale: all ? await recordsMadeStale(change, edits, all.index) : [],
  };
}
