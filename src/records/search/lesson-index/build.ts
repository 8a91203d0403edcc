// Reads every record, and writes both files of the index.
import { locateRecords } from '../../commands/project-records.ts';
import { RecordIndex } from '../../storage/record-index.ts';
import { stampProject } from './compare.ts';
import { describeRecords } from './describe.ts';
import type { MainFile } from './format.ts';
import { PartReader, PartWriter } from './parts.ts';
import { writeRecentFile } from './recent-file.ts';
import { writeSegment } from './segment.ts';

interface BuiltIndex {
  readonly main: Buffer;
  readonly recent: Buffer;
  /** False if some records are not on disk, as in a sparse checkout. The disk would not show that they have changed. */
  readonly canBeKept: boolean;
}

export async function buildIndex(root: string, key: string): Promise<BuiltIndex> {
  const { policy, location } = await locateRecords(root);
  const { state, stamps } = stampProject(root, key, location.bundles);
  const index = await RecordIndex.read(location);
  const { files, lessons } = await describeRecords({ root, startedAt: state.comparedAt, stamps, index });

  const writer = new PartWriter();
  const { segment, sizes } = writeSegment(writer, lessons, 0);
  const first: MainFile = {
    build: `${state.comparedAt}-${process.pid}`,
    lessons: segment,
    sizes: writer.add(sizes),
    stamps: writer.add([...stamps]),
    files: writer.add(files),
  };
  const main = writer.finish(first);
  const content = { root, policy, state, stamps, files, changes: { stamps: [], files: [] }, lessons: [] };
  const recent = writeRecentFile(new PartReader(main), content);
  return { main, recent, canBeKept: index.records.every(({ path }) => stamps.has(path)) };
}
