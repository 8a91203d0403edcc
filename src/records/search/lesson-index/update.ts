// Brings the index up to date by reading only the changed records and those around them.
import { isUnder } from '../../../model/layout.ts';
import { locateRecords } from '../../commands/project-records.ts';
import { type BundleLocation, RecordIndex, readBundles } from '../../storage/record-index.ts';
import type { Comparison } from './compare.ts';
import { describeRecords } from './describe.ts';
import type { FileFacts } from './format.ts';
import type { LessonIndex } from './lesson-index.ts';
import { writeRecentFile } from './recent-file.ts';
import { ReferenceGraph, referencesOf } from './references.ts';
import { MISSING } from './stamps.ts';

/** Each update writes all the recent files' facts again. Past this many, the index is built anew. */
const MAX_RECENT_FILES = 1000;

async function readOnly(location: BundleLocation, paths: Iterable<string>): Promise<RecordIndex> {
  const { store, bundles } = location;
  const present: string[] = [];
  for (const path of paths) if ((await store.size(path)) !== undefined) present.push(path);
  const list = async (folder: string): Promise<string[]> =>
    present.filter((path) => folder === '' || isUnder(folder, path)).sort();
  const files = await readBundles({ store: { ...store, list }, bundles });
  return new RecordIndex(location, files);
}

function knownFiles({ main, recent }: LessonIndex): FileFacts[] {
  const changes = recent.read(recent.first.changes);
  const replaced = new Set(changes.stamps.map(([path]) => path));
  return main
    .read(main.first.files)
    .filter(({ path }) => !replaced.has(path))
    .concat(changes.files);
}

/** Returns the new recent file, or undefined where every record has to be read. */
export async function updateIndex(
  root: string,
  stored: LessonIndex,
  comparison: Comparison,
): Promise<Buffer | undefined> {
  const { state, stamps, changedSources } = comparison;
  const isTooMuch = comparison.changed.length > MAX_RECENT_FILES;
  if (isTooMuch || comparison.changed.some((path) => path.endsWith('.okfignore'))) return undefined;
  const locating = locateRecords(root);
  const known = knownFiles(stored);
  const { policy, location } = await locating;

  const withChangedSource = known.filter(({ sources }) => sources?.some((path) => changedSources.has(path)));
  const changed = [...new Set([...comparison.changed, ...withChangedSource.map(({ path }) => path)])];
  const edited = await readOnly(location, changed);
  const graph = new ReferenceGraph([
    ...known,
    ...edited.records.map((record) => ({ path: record.path, ...referencesOf(record) })),
  ]);
  const affected = graph.affectedBy(changed);
  const earlier = stored.recent.read(stored.recent.first.changes);
  const recentStamps = new Map(earlier.stamps);
  for (const path of affected) recentStamps.set(path, stamps.get(path) ?? MISSING);
  if (recentStamps.size > MAX_RECENT_FILES) return undefined;

  const needed = graph.neededFor(affected);
  const index = await readOnly(location, needed);
  // A sparse checkout has taken records off the disk.
  if (index.records.some(({ path }) => !stamps.has(path))) return undefined;
  const isRecord = (reference: string): boolean =>
    edited.find(reference) !== undefined || graph.named(reference).some((path) => !changed.includes(path));
  const described = await describeRecords({ root, startedAt: state.comparedAt, stamps, index, isRecord });
  // Only now is it known where a renamed source has gone, and that may be a record that was not read.
  const grounds = described.files.flatMap(({ restsOn = [] }) => restsOn.flatMap((name) => graph.named(name)));
  if (grounds.some((path) => !needed.has(path))) return undefined;

  const isAffected = ({ path }: { readonly path: string }): boolean => affected.has(path);
  const renewed = (files: readonly FileFacts[]): FileFacts[] => [
    ...files.filter((file) => !isAffected(file)),
    ...described.files.filter(isAffected),
  ];
  const lessons = [
    ...stored.recent.read(stored.recent.first.indexed).filter(({ card }) => !isAffected(card)),
    ...described.lessons.filter(({ card }) => isAffected(card)),
  ];
  const changes = { stamps: [...recentStamps], files: renewed(earlier.files) };
  return writeRecentFile(stored.main, { root, policy, state, stamps, files: renewed(known), changes, lessons });
}
