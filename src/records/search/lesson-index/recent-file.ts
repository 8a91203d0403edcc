// Writes the small file that completes the main one.
import { existsSync } from 'node:fs';
import type { Policy } from '../../../model/policy.ts';
import { bundleOf } from '../../bundles.ts';
import { summariseWork, type WorkFacts } from '../../worklog/summary.ts';
import type { Comparison } from './compare.ts';
import type { FileFacts, IndexedLesson, MainFile, RecentChanges, RecentFile, StoredWorklog } from './format.ts';
import { type PartReader, PartWriter } from './parts.ts';
import { averageFieldLengths, writeSegment } from './segment.ts';
import { MISSING } from './stamps.ts';

export interface RecentContent extends Pick<Comparison, 'state' | 'stamps'> {
  readonly root: string;
  readonly policy: Policy;
  /** Of every file, recent or not. */
  readonly files: readonly FileFacts[];
  readonly changes: RecentChanges;
  /** The lessons among `changes`. */
  readonly lessons: readonly IndexedLesson[];
}

function worklogOf({ files, policy, stamps, state }: RecentContent): StoredWorklog {
  // Records of the same time keep the order in which `status` reads them.
  const bundleRank = (path: string): number => state.bundles.indexOf(bundleOf(state.bundles, path) ?? '');
  const inOrder = (a: FileFacts, b: FileFacts): number =>
    (a.work?.time ?? 0) - (b.work?.time ?? 0) || bundleRank(a.path) - bundleRank(b.path) || (a.path < b.path ? -1 : 1);
  const byPath = new Map<string, WorkFacts>();
  for (const { path, work } of files.filter((file) => file.work).sort(inOrder)) if (work) byPath.set(path, work);
  const summary = summariseWork(byPath, policy.learning);
  return {
    summary,
    revision: `${state.comparedAt}-${process.pid}`,
    stamps: summary.handoffs.map(({ path }) => [path, stamps.get(path) ?? MISSING]),
  };
}

export function writeRecentFile(main: PartReader<MainFile>, content: RecentContent): Buffer {
  const { root, state, files, changes, lessons } = content;
  const writer = new PartWriter();
  const { segment, sizes } = writeSegment(writer, lessons, main.first.lessons.count);
  const changed = new Set(changes.stamps.map(([path]) => path));
  const mainSizes = main.read(main.first.sizes);
  const sources = new Set(files.flatMap((file) => file.sources ?? []));
  const recent: RecentFile = {
    build: main.first.build,
    state,
    lessons: segment,
    replaced: mainSizes.flatMap((size, id) => (changed.has(size[0]) ? id : [])),
    averageFieldLengths: averageFieldLengths([...mainSizes.filter((size) => !changed.has(size[0])), ...sizes]),
    worklog: writer.add(worklogOf(content)),
    sources: writer.add(Array.from(sources, (path) => [path, existsSync(`${root}/${path}`)] as const)),
    changes: writer.add(changes),
    indexed: writer.add(lessons),
  };
  return writer.finish(recent);
}
