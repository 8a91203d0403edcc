import { openRecords } from '../commands/project-records.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { unreadIn } from './passes.ts';

/**
 * The experiences on disk that no lesson or skill cites and that nobody has dismissed, oldest first.
 * `agent-gate record WikiEntry --source EXPERIENCE` cites one. `agent-gate knowledge dismiss EXPERIENCE --reason TEXT`
 * dismisses one, by a Dismissal record in the bundle. `unreadIn` answers the same for records that are already read.
 */
export async function unreadExperiences(cwd: string): Promise<ParsedRecord[]> {
  return unreadIn((await openRecords(cwd)).index, 'wiki');
}
