import { UNASSIGNED, type WorkEntry } from '../../model/knowledge.ts';
import { keywordOf, type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { oldestFirst, timeOf } from '../parsing/time.ts';
import { namesOf } from '../storage/record-index.ts';

/** What happened, as opposed to what was learned. Any change may add these. */
export const JOURNAL_TYPES = ['Worklog', 'Experience', 'Handoff'];
/** Once on the base branch, these stay as they are. */
export const APPEND_ONLY_TYPES = ['Worklog', 'Experience', 'Seal'];
/** Records about records, which only their own commands write. */
export const MAINTENANCE_TYPES = ['Seal', 'Quarantine', 'Confirmation'];

export function isRetired({ fields }: ParsedRecord): boolean {
  return ['deprecated', 'superseded', 'rejected', 'archived'].includes(keywordOf(fields.status) ?? '');
}

export function entryOf(record: ParsedRecord): WorkEntry {
  const { id, path, title, fields } = record;
  const isHandoff = record.type === 'Handoff';
  return {
    id,
    path,
    kind: isHandoff ? 'handoff' : 'log',
    at: new Date(timeOf(record)).toISOString(),
    task: textOf(fields.task) ?? UNASSIGNED,
    state: isHandoff ? 'blocked' : (keywordOf(fields.state) ?? 'in-progress'),
    summary: title,
    evidence: textsOf(isHandoff ? fields.references : fields.evidence),
    next: textOf(isHandoff ? fields.next_action : fields.next),
    branch: textOf(isHandoff ? fields.repository_branch : fields.branch),
  };
}

/** Worklog entries and handoffs, oldest first. */
export function entriesOf(records: readonly ParsedRecord[]): WorkEntry[] {
  return oldestFirst(records.filter(({ type }) => type === 'Worklog' || type === 'Handoff')).map(entryOf);
}

/** A handoff is open until an entry or a wisk run names it as resumed, so no clock has a say. */
export function openHandoffs(records: readonly ParsedRecord[]): ParsedRecord[] {
  const resumed = new Set(records.flatMap(({ fields }) => textsOf(fields.resumes ?? fields.resumed_handoff)));
  const active = records.filter(({ type, fields }) => type === 'Handoff' && keywordOf(fields.status) === 'active');
  return oldestFirst(active.filter((handoff) => !namesOf(handoff).some((name) => resumed.has(name))));
}
