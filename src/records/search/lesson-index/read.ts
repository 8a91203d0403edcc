// Opens the stored index of a project's lessons, and builds it first if the records have changed.
import { closeSync, existsSync } from 'node:fs';
import { version } from '../../../../package.json';
import { GateError } from '../../../model/error.ts';
import { CONFIG_FILES } from '../../../model/layout.ts';
import { openCached, writeCached } from '../../../system/user-cache.ts';
import { FORMAT, type LessonSections, type StateSections, smallHash } from './format.ts';
import { encodeSections, Sections } from './sections.ts';
import { areUnchanged, stampBundles, stampOf } from './stamps.ts';

export type LessonIndex = Sections<LessonSections>;

/**
 * Comparing 10,000 files takes longer than a hook may. Beyond this many, each call compares the folders and the lessons
 * that it returns, and an edit in place to any other file is noticed within `COMPARE_EVERY_MS`.
 */
const ALWAYS_COMPARED = 1000;
const COMPARE_EVERY_MS = 5 * 60 * 1000;

const namesFor = (root: string) => ({ state: `${smallHash(root)}-state`, lessons: `${smallHash(root)}-lessons` });

function keyOf(root: string): string {
  return JSON.stringify([FORMAT, version, root, CONFIG_FILES.map((path) => stampOf(root, path))]);
}

function encodeState(state: StateSections): Buffer {
  return encodeSections(new Map(Object.entries(state)));
}

/** Also true if the only new files are entries that tell nothing about any lesson. */
async function isUpToDate(root: string, state: Sections<StateSections>): Promise<boolean> {
  const summary = state.get('summary');
  const isLarge = summary.fileCount > ALWAYS_COMPARED;
  const isRecent = Math.abs(Date.now() - summary.comparedAt) < COMPARE_EVERY_MS;
  if (isLarge && isRecent && areUnchanged(root, summary.folders)) return true;

  const sources = state.get('sources');
  if (sources.some(([path, existed]) => existsSync(`${root}/${path}`) !== existed)) return false;
  const { folders, files } = stampBundles(root, summary.bundles);
  const added = new Map(files);
  for (const [path, stamp] of state.get('files')) {
    if (added.get(path) !== stamp) return false;
    added.delete(path);
  }
  if (added.size > 0) {
    const { areJournalOnly } = await import('./journal-only.ts');
    if (!areJournalOnly(root, summary.bundles, [...added.keys()])) return false;
  }
  if (isLarge || added.size > 0) {
    const renewed = { ...summary, folders, fileCount: files.length, comparedAt: Date.now() };
    writeCached('lessons', new Map([[namesFor(root).state, encodeState({ summary: renewed, files, sources })]]));
  }
  return true;
}

/** Returns undefined if the stored index is missing, out of date or damaged. */
export async function withStoredIndex<T>(
  root: string,
  use: (index: LessonIndex) => Promise<T>,
): Promise<T | undefined> {
  const names = namesFor(root);
  const [stateFile, lessonsFile] = [openCached('lessons', names.state), openCached('lessons', names.lessons)];
  try {
    if (stateFile === undefined || lessonsFile === undefined) return undefined;
    const state = Sections.ofFile<StateSections>(stateFile);
    const lessons = Sections.ofFile<LessonSections>(lessonsFile);
    const { key, build } = state.get('summary');
    const isUsable = key === keyOf(root) && build === lessons.get('build') && (await isUpToDate(root, state));
    return isUsable ? await use(lessons) : undefined;
  } catch (error) {
    // A fault in the query is the caller's to hear of. Any other may come from a damaged file.
    if (error instanceof GateError) throw error;
    return undefined;
  } finally {
    for (const descriptor of [stateFile, lessonsFile]) if (descriptor !== undefined) closeSync(descriptor);
  }
}

export async function rebuildLessonIndex(root: string): Promise<LessonIndex> {
  const key = keyOf(root);
  const { buildLessonIndex } = await import('./build.ts');
  const { lessons, state } = await buildLessonIndex(root, key);
  const file = encodeSections(lessons);
  if (state) {
    const names = namesFor(root);
    writeCached('lessons', new Map().set(names.lessons, file).set(names.state, encodeState(state)));
  }
  return Sections.ofBytes(file);
}
