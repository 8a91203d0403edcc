// The one way by which a record is added: redacted, validated, compared with those that exist, then written whole.

import { join } from 'node:path';
import { requireCheckedOut } from '../../git/sparse.ts';
import { toText } from '../../model/decode.ts';
import { encodeLike } from '../../model/encode.ts';
import { GateError } from '../../model/error.ts';
import { withoutHiddenDetails } from '../../model/hidden-detail.ts';
import type { Written } from '../../model/knowledge.ts';
import { replaceAtomically, WriteConflict, writeAtomically } from '../../system/atomic-write.ts';
import { readBytes } from '../../system/files.ts';
import { ignoredIn } from '../formats/okfignore.ts';
import { HOW_TO_ACTIVATE, hasAcceptedProposal, isActiveSkill } from '../learning/skills.ts';
import { type Fields, type ParsedRecord, parseRecord } from '../parsing/record.ts';
import { firstSymbolicLink } from '../storage/file-store.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { readUserSchemas } from '../validation/schemas.ts';
import { Redactor } from '../validation/secrets.ts';
import { contextOf, validateRecord } from '../validation/validate.ts';
import { withFields } from './compose.ts';
import { contentOf, type Draft, renderDraft } from './draft.ts';

export interface RecordStore {
  readonly root: string;
  readonly index: RecordIndex;
}

export interface PreparedRecord {
  readonly record: ParsedRecord;
  readonly written: Written;
}

const MAX_TITLE = 200;
const MAX_CHARACTERS = 1 << 19;

function refusal(problems: readonly { readonly message: string; readonly remedy: string }[]): GateError {
  return new GateError(
    ['Nothing was written.', ...problems.map(({ message, remedy }) => `${message} ${remedy}`)].join('\n'),
  );
}

/** A title is one short line. A longer one is kept whole in the body. */
function tidy(draft: Draft): Draft {
  const whole = draft.title.replaceAll('\r\n', '\n').trim();
  const [first = ''] = whole.split('\n');
  const letters = [...first.trim()];
  const title = letters.length > MAX_TITLE ? `${letters.slice(0, MAX_TITLE - 1).join('')}…` : letters.join('');
  const body = [title !== whole && whole, draft.body?.replaceAll('\r\n', '\n').replace(/^\n+/, '')];
  return { ...draft, title, body: body.filter(Boolean).join('\n\n').replaceAll('\0', '\ufffd') };
}

export async function prepareRecord({ root, index }: RecordStore, draft: Draft): Promise<PreparedRecord> {
  const { at, type, ...words } = draft;
  if (draft.title.trim() === '') throw new GateError('Nothing was written: the text is empty. Say what happened.');
  if (JSON.stringify(words).length > MAX_CHARACTERS) {
    throw new GateError(
      'Nothing was written: the record is larger than 512 KiB. Keep the lesson, and link to the bulk.',
    );
  }
  const [bundle = ''] = index.bundles;
  const redactor = new Redactor();
  const publicWords = withoutHiddenDetails(words);
  const { path, text } = renderDraft(tidy({ ...redactor.data(publicWords), type, at }), bundle);
  const link = firstSymbolicLink(root, path);
  if (link) {
    throw new GateError(
      `Nothing was written: ${link} is a symbolic link, and git would not show the record there. Make it a folder, ` +
        "or name the real one under the policy's `knowledge`.",
    );
  }
  if ((await ignoredIn(index.store, bundle))(path)) {
    throw new GateError(`Nothing was written: the bundle's .okfignore would hide ${path}. Narrow its patterns.`);
  }
  const { value: record, problems } = parseRecord(path, bundle, Buffer.from(text));
  if (!record) throw refusal(problems);

  const context = contextOf(index, await readUserSchemas(index.store));
  const findings = await validateRecord(record, context);
  const faults = findings.filter(({ kind }) => kind !== 'link');
  if (faults.length > 0) throw refusal(faults);
  if (isActiveSkill(record) && !hasAcceptedProposal(index, record)) {
    throw refusal([{ message: 'A skill becomes active only through a proposal.', remedy: HOW_TO_ACTIVATE }]);
  }
  const notes = findings.map(({ message }) => message);
  if (JSON.stringify(publicWords) !== JSON.stringify(words)) {
    notes.push("A hidden test's message was left out, with the rest of its line: records are committed.");
  }
  return { record, written: { version: 1, id: record.id, path, redacted: redactor.count, notes } };
}

export function findDuplicate(record: ParsedRecord, others: readonly ParsedRecord[]): ParsedRecord | undefined {
  const content = contentOf(record);
  return others.find((other) => other.title === record.title && contentOf(other) === content);
}

export function saveRecord({ root }: RecordStore, { record, written }: PreparedRecord): Written {
  writeAtomically(join(root, record.path), record.text);
  return written;
}

/** `rivals` are the records that it must not repeat. */
export async function addUnlessDuplicate(
  project: RecordStore,
  draft: Draft,
  rivals: readonly ParsedRecord[],
): Promise<Written> {
  const prepared = await prepareRecord(project, draft);
  const twin = findDuplicate(prepared.record, rivals);
  if (twin) throw new GateError(`Nothing was written: this is an exact duplicate of ${twin.path}, which stands.`);
  return saveRecord(project, prepared);
}

/** Sets fields in records that are not append-only: in all of them or, if one cannot be edited, in none. */
export async function editRecords(
  { root }: RecordStore,
  edits: readonly (readonly [ParsedRecord, Fields])[],
): Promise<void> {
  await requireCheckedOut(
    root,
    edits.map(([{ path }]) => path),
  );
  const writes = edits.map(([record, changes]) => {
    const file = join(root, record.path);
    const before = readBytes(file);
    if (!before || toText(before) !== record.text) throw new WriteConflict(file);
    return { file, before, after: encodeLike(before, withFields(record, changes)) };
  });
  for (const { file, before, after } of writes) replaceAtomically(file, before, after);
}
