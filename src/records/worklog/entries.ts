import { UNASSIGNED, type WorkEntry } from '../../model/knowledge.ts';
import { keywordOf, type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { oldestFirst, timeOf } from '../parsing/time.ts';
import { namesOf } from '../storage/record-index.ts';

export function entryOf(record: ParsedRecord): WorkEntry {
  const { id, path, title, fields } = record;
  const isHandoff = record.type === 'Handoff';
  return {
    id,
    path,
    kind: isHandoff ? 'handoff' : 'log',
    at: new Date(timeOf(record)).toISOString(),
    task: textOf(fields.task) ?? UNASSIGNED,
    contract: textOf(fields.contract),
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
