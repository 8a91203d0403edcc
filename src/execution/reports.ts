// Finds the JUnit XML that a command writes.

import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import { isTestInput } from '../model/fixtures.ts';
import { globs } from '../model/glob.ts';
import type { CommandRun, Results } from '../model/run.ts';
import { listSome } from '../model/text.ts';
import { allFormats } from './result-format.ts';
import type { ExecutionTools } from './tools.ts';
import { packageFolderNames } from './tools.ts';

const MAX_BYTES = 64 << 20;
/** Tests leave folders behind that nobody may read, that are too deep, or that a daemon removes. No runner reports there. */
const UNLISTABLE = new Set(['EACCES', 'EPERM', 'ENAMETOOLONG', 'ENOENT', 'ENOTDIR']);

/** Links are not followed, so nothing outside the checkout is read or removed. */
function filesBelow(root: string, folder: string, skippedFolders: readonly string[]): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return [folder + entry.name];
    if (!entry.isDirectory() || skippedFolders.includes(entry.name)) return [];
    try {
      return filesBelow(root, `${folder}${entry.name}/`, skippedFolders);
    } catch (error) {
      if (UNLISTABLE.has((error as NodeJS.ErrnoException).code ?? '')) return [];
      throw error;
    }
  });
}

function reportsIn(tools: ExecutionTools, root: string, patterns: readonly string[]): string[] {
  const files = filesBelow(root, '', ['.git', ...packageFolderNames(tools)]);
  if (patterns.length > 0) {
    // A folder of reports holds other files too.
    return files.filter(globs(patterns)).filter((path) => path.endsWith('.xml') || patterns.includes(path));
  }
  const usualPlaces = allFormats(tools).flatMap(({ junitFiles }) => junitFiles ?? []);
  return files.filter((path) => usualPlaces.some((place) => place.test(path)) && !isTestInput(path));
}

/** A report that was there before the run proves nothing. */
export function removeReports(tools: ExecutionTools, root: string, patterns: readonly string[]): void {
  for (const path of reportsIn(tools, root, patterns)) rmSync(join(root, path));
}

function tooLarge(path: string): Results {
  const message = `${path} is larger than ${MAX_BYTES >> 20} MB, the limit for one JUnit report.`;
  return { tests: [], runners: ['junit'], unfinished: [message], unreadReports: [{ message, isTooLarge: true }] };
}

/** `files` are the paths of the judged tree, and `exitCode` is that of the command which wrote the reports. */
export async function readReports(
  tools: ExecutionTools,
  root: string,
  patterns: readonly string[],
  files: readonly string[],
  exitCode: number | null,
): Promise<Results[]> {
  const paths = reportsIn(tools, root, patterns);
  if (paths.length === 0) return [];
  const { classFinder, readJUnit } = await import('./junit.ts');
  const formats = allFormats(tools);
  const context = { formats, sourceOf: classFinder(formats, files), exitCode };
  return paths.map((path) => {
    const file = join(root, path);
    return statSync(file).size > MAX_BYTES ? tooLarge(path) : readJUnit(path, readFileSync(file), context);
  });
}

/** For a command that passed, though what it reported is not known. */
export function unreadReportError({ command, unreadReports = [] }: CommandRun): GateError {
  const causes = listSome(
    unreadReports.map(({ message }) => message),
    3,
  ).replaceAll('., ', '. ');
  const remedy = unreadReports.some(({ isTooLarge }) => isTooLarge)
    ? "Have the runner leave the tests' output out of the report, or write one report for each suite."
    : 'Have the runner write well-formed XML, or take that file out of `report`.';
  return new GateError(`The results of \`${command}\` are not known. ${causes} ${remedy}`);
}
