// Finds the files that differ from those that the index describes.
import { existsSync } from 'node:fs';
import type { ProjectState } from './format.ts';
import type { LessonIndex } from './lesson-index.ts';
import { MISSING, stampBundles } from './stamps.ts';

export interface Comparison {
  readonly state: ProjectState;
  /** Of each file that is there now. */
  readonly stamps: ReadonlyMap<string, string>;
  /** The files of the bundles that were added, edited or removed. */
  readonly changed: readonly string[];
  /** The files that lessons are about, and that have come or gone. */
  readonly changedSources: ReadonlySet<string>;
}

export function stampProject(
  root: string,
  key: string,
  bundles: readonly string[],
): Pick<Comparison, 'state' | 'stamps'> {
  const comparedAt = Date.now();
  const { folders, files } = stampBundles(root, bundles);
  return { state: { key, bundles, folders, fileCount: files.size, comparedAt }, stamps: files };
}

export function compareWithDisk(root: string, { main, recent }: LessonIndex): Comparison {
  const { key, bundles } = recent.first.state;
  const { state, stamps } = stampProject(root, key, bundles);
  const known = new Map(main.read(main.first.stamps).concat(recent.read(recent.first.changes).stamps));
  const changed: string[] = [];
  for (const path of known.keys()) if (known.get(path) !== (stamps.get(path) ?? MISSING)) changed.push(path);
  for (const path of stamps.keys()) if (!known.has(path)) changed.push(path);
  const sources = recent
    .read(recent.first.sources)
    .filter(([path, existed]) => existsSync(`${root}/${path}`) !== existed);
  return { state, stamps, changed, changedSources: new Set(sources.map(([path]) => path)) };
}
