import type { Comparison } from '../comparison.ts';
import { folderOf } from '../path-names.ts';

/**
 * Whether `path` lies in a folder that had no tests, and gets some. Such a suite may decide for itself when it can
 * run. `testDefinition` finds a test in a file.
 */
export async function isInNewSuite(
  { base, head, changed }: Comparison,
  path: string,
  testDefinition: RegExp,
): Promise<boolean> {
  const folder = folderOf(path);
  if (folder === '' || (await base.paths(folder)).some(base.isTestFile)) return false;
  for (const file of await head.paths(folder)) {
    const isAdded = changed.has(file) && !changed.get(file)?.before;
    if (isAdded && testDefinition.test((await head.textIfSmall(file)) ?? '')) return true;
  }
  return false;
}
