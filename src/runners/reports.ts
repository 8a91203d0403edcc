// Finds the JUnit XML that a command writes.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globs } from '../model/glob.ts';
import type { Results } from '../model/run.ts';
import { readText } from '../system/files.ts';

const MAX_BYTES = 64 << 20;
/** Where Maven and Gradle write. Below a source or fixture folder, such a file is some test's input. */
const USUAL = /(^|\/)(target\/(surefire|failsafe)-reports\/TEST-[^/]*|build\/test-results\/.*)\.xml$/;
const INPUT = /(^|\/)(resources|fixtures|__fixtures__|testdata)\//;

/** Links are not followed, so nothing outside the checkout is read or removed. */
function filesBelow(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return [folder + entry.name];
    if (!entry.isDirectory() || /^(\.git|node_modules|site-packages)$/.test(entry.name)) return [];
    try {
      return filesBelow(root, `${folder}${entry.name}/`);
    } catch {
      // A test may leave a folder behind that nobody can read.
      return [];
    }
  });
}

function reportsIn(root: string, patterns: readonly string[]): string[] {
  const named = globs(patterns);
  // A folder of reports holds other files too.
  const isReport = (path: string): boolean =>
    patterns.length > 0
      ? named(path) && (path.endsWith('.xml') || patterns.includes(path))
      : USUAL.test(path) && !INPUT.test(path);
  return filesBelow(root, '').filter(isReport);
}

/** A report that was there before the run proves nothing. */
export function removeReports(root: string, patterns: readonly string[]): void {
  for (const path of reportsIn(root, patterns)) rmSync(join(root, path));
}

export async function readReports(
  root: string,
  patterns: readonly string[],
  files: readonly string[],
): Promise<Results[]> {
  const paths = reportsIn(root, patterns);
  if (paths.length === 0) return [];
  const { classFinder, readJUnit } = await import('./junit.ts');
  const sourceOf = classFinder(files);
  return paths.map((path) =>
    statSync(join(root, path)).size > MAX_BYTES
      ? { tests: [], runners: ['junit'], unfinished: [`${path} is larger than ${MAX_BYTES >> 20} MB.`] }
      : readJUnit(path, readText(join(root, path)) ?? '', sourceOf),
  );
}
