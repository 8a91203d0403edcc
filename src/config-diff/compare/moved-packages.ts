// A run can pick packages by their path, as `mvn -pl core` does. Such a path changes when its package moves or goes.
import { memoized } from '../cache.ts';
import type { Comparison } from '../comparison.ts';
import { folderOf, foldersAbove, resolved, within } from '../path-names.ts';
import type { Project } from '../project.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { optionsWithEffect } from './difference.ts';

/** The deleted files, and the folders that held them. */
const pathsWithDeletions = memoized(({ files }: Comparison) => {
  const deleted = files.filter(({ after }) => !after);
  return new Set(deleted.flatMap(({ path }) => [path, ...foldersAbove(path)]));
});

/** `path` is that of a package's folder or of its manifest. */
async function folderOfPackage(project: Project, path: string): Promise<string> {
  return (await project.has(path)) ? folderOf(path) : path;
}

/**
 * Whether `written`, by which `old` picks tests, is a path that the change takes away, and `now` picks every place
 * that its files went to. The test rules judge the tests that were deleted with it.
 */
export async function isPackageMovedOrDeleted(
  comparison: Comparison,
  old: RunnerInvocation,
  written: string,
  now: RunnerInvocation,
): Promise<boolean> {
  const { base, head } = comparison;
  const path = resolved(old.cwd, written);
  if (path === '' || !pathsWithDeletions(comparison).has(path)) return false;
  if ((await head.has(path)) || (await head.paths(path)).length > 0) return false;

  const folder = await folderOfPackage(base, path);
  const picks = optionsWithEffect(now, 'only').map(({ value }) => folderOfPackage(head, resolved(now.cwd, value)));
  const picked = await Promise.all(picks);
  const left = [...(await head.paths(folder)), ...(await comparison.keptTestFilesIn(folder)).map(({ after }) => after)];
  return left.every((file) => picked.some((one) => within(one, file) !== undefined));
}
