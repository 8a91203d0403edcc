// `knowledge dismiss`.
import { GateError } from '../../model/error.ts';
import type { Written } from '../../model/knowledge.ts';
import { count } from '../../model/text.ts';
import { dismissedIn } from '../learning/passes.ts';
import { isExperience } from '../learning/skills.ts';
import { addUnlessDuplicate } from '../writing/writer.ts';
import { openRecords, requireRecord } from './project-records.ts';

export interface DismissRequest {
  readonly experiences: readonly string[];
  readonly reason?: string;
}

/** Says that experiences were read, and that there is nothing more to learn from them. */
export async function dismiss(cwd: string, { experiences, reason = '' }: DismissRequest): Promise<Written> {
  if (reason.trim() === '') throw new GateError('Nothing was written. Say with `--reason` why they teach nothing.');
  const project = await openRecords(cwd);
  const records = [...new Set(experiences.map((typed) => requireRecord(project, typed)))];
  const other = records.find((record) => !isExperience(record));
  if (other) {
    throw new GateError(
      `Nothing was written: ${other.path} is a ${other.type}, and only an experience can be dismissed. ` +
        '`agent-gate knowledge quarantine` takes any record out of recall.',
    );
  }
  const dismissed = dismissedIn(project.index);
  const ids = records.filter((record) => !dismissed.has(record)).map(({ id }) => id);
  if (ids.length === 0) throw new GateError('Nothing was written: each of these is dismissed already.');
  const title = `Dismissal of ${count(ids.length, 'experience')}`;
  return addUnlessDuplicate(project, { type: 'Dismissal', title, body: reason, fields: { records: ids } }, []);
}
