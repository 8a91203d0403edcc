// Opens the stored index of a project's records, and brings it up to date first if they have changed.
import { closeSync } from 'node:fs';
import { version } from '../../../../package.json';
import { GateError } from '../../../model/error.ts';
import { CONFIG_FILES } from '../../../model/layout.ts';
import { openCached, writeCached } from '../../../system/user-cache.ts';
import { compareWithDisk } from './compare.ts';
import { FORMAT, type ProjectState, type Stamps, smallHash } from './format.ts';
import { LessonIndex } from './lesson-index.ts';
import { PartReader } from './parts.ts';
import { areUnchanged, stampOf } from './stamps.ts';

/**
 * Comparing 10,000 files takes longer than a hook may. Beyond this many, each call compares the folders and the records
 * behind its answer, and an edit in place to any other file is noticed within `COMPARE_EVERY_MS`.
 */
const ALWAYS_COMPARED = 1000;
const COMPARE_EVERY_MS = 5 * 60 * 1000;

type Read<Answer> = (index: LessonIndex) => Promise<Answer> | Answer;

const namesFor = (root: string) => ({ main: `${smallHash(root)}-lessons`, recent: `${smallHash(root)}-recent` });

function keyOf(root: string): string {
  return JSON.stringify([FORMAT, version, root, CONFIG_FILES.map((path) => stampOf(root, path))]);
}

function needsComparing(root: string, { fileCount, comparedAt, folders }: ProjectState): boolean {
  const isRecent = Math.abs(Date.now() - comparedAt) < COMPARE_EVERY_MS;
  return fileCount <= ALWAYS_COMPARED || !isRecent || !areUnchanged(root, folders);
}

/** Returns undefined where every record has to be read. */
async function upToDate(root: string, stored: LessonIndex): Promise<LessonIndex | undefined> {
  const comparison = compareWithDisk(root, stored);
  const { state, changed, changedSources } = comparison;
  const isUnchanged = changed.length === 0 && changedSources.size === 0;
  if (isUnchanged && state.fileCount <= ALWAYS_COMPARED) return stored;
  const recent = isUnchanged
    ? stored.recent.withFirst({ ...stored.recent.first, state })
    : await (await import('./update.ts')).updateIndex(root, stored, comparison);
  if (!recent) return undefined;
  writeCached('lessons', new Map([[namesFor(root).recent, recent]]));
  return new LessonIndex(stored.main, new PartReader(recent));
}

/** Returns undefined if the stored index is missing, damaged or too far out of date. */
async function readStored<Answer extends object>(
  root: string,
  read: Read<Answer>,
  recordsBehind: (answer: Answer) => Stamps,
): Promise<Answer | undefined> {
  const names = namesFor(root);
  const [main, recent] = [openCached('lessons', names.main), openCached('lessons', names.recent)];
  try {
    if (main === undefined || recent === undefined) return undefined;
    const stored = new LessonIndex(new PartReader(main), new PartReader(recent));
    const { build, state } = stored.recent.first;
    if (state.key !== keyOf(root) || build !== stored.main.first.build) return undefined;
    if (!needsComparing(root, state)) {
      const answer = await read(stored);
      if (areUnchanged(root, recordsBehind(answer))) return answer;
    }
    const current = await upToDate(root, stored);
    return current && (await read(current));
  } catch (error) {
    // A fault in the query or the policy is the caller's to hear of. Any other may come from a damaged file.
    if (error instanceof GateError) throw error;
    return undefined;
  } finally {
    for (const descriptor of [main, recent]) if (descriptor !== undefined) closeSync(descriptor);
  }
}

async function rebuild(root: string): Promise<LessonIndex> {
  const key = keyOf(root);
  const { main, recent, canBeKept } = await (await import('./build.ts')).buildIndex(root, key);
  const names = namesFor(root);
  if (canBeKept) writeCached('lessons', new Map().set(names.main, main).set(names.recent, recent));
  return new LessonIndex(new PartReader(main), new PartReader(recent));
}

/** `recordsBehind` gives the files that an answer comes from. If one has changed, the answer is worked out again. */
export async function readFromIndex<Answer extends object>(
  root: string,
  read: Read<Answer>,
  recordsBehind: (answer: Answer) => Stamps,
): Promise<Answer> {
  return (await readStored(root, read, recordsBehind)) ?? read(await rebuild(root));
}
