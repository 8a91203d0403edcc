// The summary of the worklog as the stored index has it, so that a session does not start by reading every record.
import type { StoredWorklog } from '../search/lesson-index/format.ts';
import { readFromIndex } from '../search/lesson-index/read.ts';

export function storedWorklog(root: string): Promise<StoredWorklog> {
  return readFromIndex(
    root,
    (index) => index.worklog(),
    ({ stamps }) => stamps,
  );
}
