// Files that git ignores, such as `.env`. A checkout gets a copy of those that the policy's `copy` names.
import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fixedSteps, globs } from '../model/glob.ts';
import { isFreePath } from '../system/files.ts';
import type { WorkingTree } from './dependency-sharing.ts';
import { type ExecutionTools, isInstalledPath } from './tools.ts';

/** What editors, systems and tools leave behind, and no test reads. */
const LEFTOVER = /cache|\.(log|pyc)$|(^|\/)\.(DS_Store|idea|vscode|husky|coverage)(\/|$)/i;
/** For the trial of whether a failing test only lacks ignored files. Larger ones are seen if the failure names them. */
const TRIAL_LIMITS = { bytes: 20_000_000, files: 2000, paths: 100 };

/** Git lists an ignored folder as one path. Returns the files in it that `patterns` match. */
function matchesInside(root: string, folder: string, patterns: readonly string[]): string[] {
  const starts = patterns.map((pattern) => fixedSteps(pattern).join('/')).filter((start) => start !== '');
  const inner = starts.flatMap((start) => {
    if (`${start}/`.startsWith(`${folder}/`)) return start;
    return folder.startsWith(`${start}/`) ? folder : [];
  });
  return inner.flatMap((start) => {
    const stats = statSync(join(root, start), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? start : [];
    const names = readdirSync(join(root, start), { recursive: true, encoding: 'utf8' });
    const paths = names.map((name) => `${start}/${name.replaceAll('\\', '/')}`);
    return paths.filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile());
  });
}

/** Never replaces what the checkout has, and never writes through a link in it. */
export function copyPaths(sourceRoot: string, paths: readonly string[], checkout: string): void {
  for (const path of paths.filter((one) => existsSync(join(sourceRoot, one)) && isFreePath(checkout, one))) {
    cpSync(join(sourceRoot, path), join(checkout, path), { recursive: true, dereference: true });
  }
}

/** A file is taken from the first of the working trees that has it. */
export function copyIgnoredFiles(trees: readonly WorkingTree[], patterns: readonly string[], checkout: string): void {
  const isWanted = globs(patterns);
  for (const { sourceRoot, ignored } of patterns.length > 0 ? trees : []) {
    const paths = ignored.flatMap((path) => {
      const inside = matchesInside(sourceRoot, path, patterns);
      return inside.length > 0 ? inside : path;
    });
    copyPaths(sourceRoot, paths.filter(isWanted), checkout);
  }
}

function isSmall(path: string): boolean {
  let bytes = 0;
  const seen = new Set([path]);
  for (const one of seen) {
    const stats = statSync(one, { throwIfNoEntry: false });
    if (!stats?.isFile() && !stats?.isDirectory()) return false;
    bytes += stats.size;
    if (stats.isDirectory()) for (const name of readdirSync(one)) seen.add(join(one, name));
    if (bytes > TRIAL_LIMITS.bytes || seen.size > TRIAL_LIMITS.files) return false;
  }
  return true;
}

/** The small ignored files and folders that a test might need, and that the checkout lacks. */
export function uncopiedPaths(tools: ExecutionTools, { sourceRoot, ignored }: WorkingTree, checkout: string): string[] {
  const lacking = ignored.filter(
    (path) => !LEFTOVER.test(path) && !isInstalledPath(path, tools) && isFreePath(checkout, path),
  );
  const nearestFirst = lacking.sort((a, b) => a.split('/').length - b.split('/').length);
  return nearestFirst.slice(0, TRIAL_LIMITS.paths).filter((path) => isSmall(join(sourceRoot, path)));
}
