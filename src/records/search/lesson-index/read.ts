// Opens the stored index of a project's lessons, and builds it first if the records have changed.
import { existsSync } from 'node:fs';
import { version } from '../../../../package.json';
import { CONFIG_FILES } from '../../../model/layout.ts';
import { readCached, writeCached } from '../../../system/user-cache.ts';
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

/** Returns undefined if there is none, or if it is out of date. Throws `SyntaxError` for one that is damaged. */
export async function readLessonIndex(root: string): Promise<LessonIndex | undefined> {
  const names = namesFor(root);
  const stateFile = readCached('lessons', names.state);
  if (!stateFile) return undefined;
  const state = new Sections<StateSections>(stateFile);
  const { key, build } = state.get('summary');
  if (key !== keyOf(root) || !(await isUpToDate(root, state))) return undefined;
  const lessonsFile = readCached('lessons', names.lessons);
  const lessons = lessonsFile && new Sections<LessonSections>(lessonsFile);
  return lessons?.get('build') === build ? lessons : undefined;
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
  return new Sections(file);
}
