// Keeps what the briefing needs of the worklog, so that a session does not start by reading every record.
import { version } from '../../package.json';
import { CONFIG_FILES } from '../model/layout.ts';
import type { Stamps } from '../records/search/lesson-index/format.ts';
import { areUnchanged, stampBundles, stampOf } from '../records/search/lesson-index/stamps.ts';
import type { WorklogSummary } from '../records/worklog/summary.ts';
import { gitDirOf, keepNote, recallNote } from './state.ts';

interface StoredWorklog {
  readonly summary: WorklogSummary;
  readonly watched: Stamps;
}

/** Of more files, only the folders and the open handoffs are watched. A folder changes when a record is added or removed. */
const MAX_WATCHED_FILES = 1000;

async function readWorklog(root: string): Promise<{ summary: WorklogSummary; watched?: Stamps }> {
  const [{ locateRecords, openRecords }, { summariseWorklog }] = await Promise.all([
    import('../records/commands/project-records.ts'),
    import('../records/worklog/summary.ts'),
  ]);
  // Stamps are taken first, so that a file that changes while it is being read is seen to have changed.
  const { folders, files } = stampBundles(root, (await locateRecords(root)).location.bundles);
  const project = await openRecords(root);
  const summary = await summariseWorklog(project);
  const onDisk = new Set(files.map(([path]) => path));
  // In a sparse checkout, the disk does not show that a record has changed.
  if (project.index.records.some(({ path }) => !onDisk.has(path))) return { summary };
  const handoffs = new Set(summary.handoffs.map(({ path }) => path));
  const watchedFiles = files.length > MAX_WATCHED_FILES ? files.filter(([path]) => handoffs.has(path)) : files;
  return { summary, watched: [...folders, ...watchedFiles] };
}

export async function storedWorklog(root: string): Promise<WorklogSummary> {
  const gitDir = gitDirOf(root);
  const key = JSON.stringify([version, CONFIG_FILES.map((path) => stampOf(root, path))]);
  const known = gitDir && recallNote<StoredWorklog>(gitDir, 'worklog', key);
  if (known && areUnchanged(root, known.watched)) return known.summary;
  const { summary, watched } = await readWorklog(root);
  if (gitDir && watched) keepNote(gitDir, 'worklog', key, { summary, watched });
  return summary;
}
