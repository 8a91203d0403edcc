import type { RepositoryReader } from '../repository.ts';
import type { TestReaders } from '../test-reader.ts';
import type { Edit } from '../versions.ts';
import { type ChangedFile, joined, readChangedFile } from './changed-file.ts';
import { codeLinesOf, stringsIn } from './declarations.ts';
import { findRemovals, type NamesInTestFile } from './removals.ts';
import { renamesIn } from './renames.ts';
import { namesIn, type Renames, type SourceChange, type SourceVersions } from './source-change.ts';

/** The files that are deleted or added count as one, since a file is often renamed with its class. */
function renamesOf(files: readonly ChangedFile[]): [string, string][] {
  const isEdited = ({ before, after }: ChangedFile): boolean => before.names.size > 0 && after.names.size > 0;
  const others = files.filter((file) => !isEdited(file));
  const moved = { before: joined(others.map(({ before }) => before)), after: joined(others.map(({ after }) => after)) };
  return [...files.filter(isEdited), moved].flatMap(({ before, after }) => [...renamesIn(before, after)]);
}

function changedStrings(files: readonly SourceVersions[]): Pick<SourceChange, 'lostStrings' | 'gainedStrings'> {
  const was = stringsIn(files.map(({ before }) => before).join('\n'));
  const is = stringsIn(files.map(({ after }) => after).join('\n'));
  return {
    lostStrings: new Set([...was].filter((text) => !is.has(text))),
    gainedStrings: new Set([...is].filter((text) => !was.has(text))),
  };
}

/** `differing` are the base's test files that have a difference. For each, `renamed` has the renames that it follows. */
export async function readSourceChange(
  readers: TestReaders,
  repository: RepositoryReader,
  edits: readonly Edit[],
  differing: ReadonlySet<string>,
): Promise<{ source: SourceChange; renamed: Map<string, Renames> }> {
  const versions = await repository.changedSources();
  const files = await Promise.all(versions.map((one) => readChangedFile(readers, one)));
  const renames = renamesOf(files);

  const followed = new Map<string, [string, string][]>();
  const namesByTestFile = new Map<string, NamesInTestFile>();
  const inNewTests = new Set<string>();
  for (const edit of files.length > 0 ? edits : []) {
    const { before = '', after = '' } = await edit.read();
    for (const name of renames.length > 0 ? namesIn(after) : []) inNewTests.add(name);
    if (!differing.has(edit.path)) continue;
    const [was, is] = [namesIn(before), namesIn(codeLinesOf(after).join('\n'))];
    namesByTestFile.set(edit.path, { before: was, after: is });
    // A file that still uses the old name, or used the new one before, means something else by it.
    followed.set(
      edit.path,
      renames.filter(([old, now]) => was.has(old) && !is.has(old) && !was.has(now)),
    );
  }
  const renamed = new Map<string, Renames>();
  for (const [path, candidates] of followed) {
    const used = candidates.filter(([, now]) => inNewTests.has(now));
    if (used.length > 0) renamed.set(path, new Map(used));
  }
  const oldNames = [...renamed.values()].flatMap((names) => [...names.keys()]);
  for (const { before } of namesByTestFile.values()) for (const name of oldNames) before.delete(name);

  const code = files.filter(({ isSettings }) => !isSettings);
  const removed = await findRemovals(readers, repository, code, namesByTestFile);
  const touched = new Set(code.flatMap(({ before, after }) => [...before.declared, ...after.declared]));
  return { source: { removed, touched, ...changedStrings(versions) }, renamed };
}
