// Finds the JUnit XML that a command writes.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import { globs } from '../model/glob.ts';
import type { CommandRun, Results } from '../model/run.ts';
import { few } from '../model/text.ts';

const MAX_BYTES = 64 << 20;
/** Where Maven and Gradle write. Below a source or fixture folder, such a file is some test's input. */
const USUAL = /(^|\/)(target\/(surefire|failsafe)-reports\/TEST-[^/]*|build\/test-results\/.*)\.xml$/;
const INPUT = /(^|\/)(resources|fixtures|__fixtures__|testdata)\//;
/** Tests leave folders behind that nobody may read, that are too deep, or that a daemon removes. No runner reports there. */
const UNLISTABLE = new Set(['EACCES', 'EPERM', 'ENAMETOOLONG', 'ENOENT', 'ENOTDIR']);

/** Links are not followed, so nothing outside the checkout is read or removed. */
function filesBelow(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return [folder + entry.name];
    if (!entry.isDirectory() || /^(\.git|node_modules|site-packages)$/.test(entry.name)) return [];
    try {
      return filesBelow(root, `${folder}${entry.name}/`);
    } catch (error) {
      if (UNLISTABLE.has((error as NodeJS.ErrnoException).code ?? '')) return [];
      throw error;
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

function tooLarge(path: string): Results {
  const message = `${path} is larger than ${MAX_BYTES >> 20} MB, the limit for one JUnit report.`;
  return { tests: [], runners: ['junit'], unfinished: [message], unreadReports: [{ message, isTooLarge: true }] };
}

/** `files` are the paths of the judged tree, and `exitCode` is that of the command which wrote the reports. */
export async function readReports(
  root: string,
  patterns: readonly string[],
  files: readonly string[],
  exitCode: number | null,
): Promise<Results[]> {
  const paths = reportsIn(root, patterns);
  if (paths.length === 0) return [];
  const { classFinder, readJUnit } = await import('./junit.ts');
  const context = { sourceOf: classFinder(files), exitCode };
  return paths.map((path) => {
    const file = join(root, path);
    return statSync(file).size > MAX_BYTES ? tooLarge(path) : readJUnit(path, readFileSync(file), context);
  });
}

/** For a command that passed, though what it reported is not known. */
export function unreadReportError({ command, unreadReports = [] }: CommandRun): GateError {
  const causes = few(
    unreadReports.map(({ message }) => message),
    3,
  ).replaceAll('., ', '. ');
  const remedy = unreadReports.some(({ isTooLarge }) => isTooLarge)
    ? "Have the runner leave the tests' output out of the report, or write one report for each suite."
    : 'Have the runner write well-formed XML, or take that file out of `report`.';
  return new GateError(`The results of \`${command}\` are not known. ${causes} ${remedy}`);
}
