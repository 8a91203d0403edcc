// Plain text on its way into a suite, and out of one.
import { lstatSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GateError } from '../model/error.ts';
import { namesIn, pathWithin, realLocation } from '../system/files.ts';
import { type HiddenFile, isSafePath, requireWithinLimits } from './suite.ts';

/** What running or browsing the tests leaves beside them. */
const LITTER = /^(__pycache__|\.pytest_cache|\.DS_Store|node_modules)$/;

export function readPlain(root: string, path: string): HiddenFile {
  const file = join(root, path);
  return { path, content: readFileSync(file), executable: (lstatSync(file).mode & 0o100) !== 0 };
}

/** The files that the user named, and those in the folders that they named. */
export function gatherFiles(root: string, cwd: string, typed: readonly string[]): HiddenFile[] {
  const paths = new Set<string>();
  let bytes = 0;
  const visit = (file: string, shown: string): void => {
    const path = pathWithin(root, file);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats) throw new GateError(`There is no file ${shown}. Check the path.`);
    if (path === undefined) {
      throw new GateError(`${shown} is outside the repository. Put it at the path where it is to run, and add that.`);
    }
    if (!isSafePath(path)) throw new GateError(`${shown} cannot be hidden. Name test files, or a folder of them.`);
    if (stats.isDirectory()) {
      for (const name of namesIn(file)) if (!LITTER.test(name)) visit(join(file, name), join(shown, name));
    } else if (!stats.isFile()) throw new GateError(`${shown} is not a regular file. Put a copy in its place.`);
    else if (!paths.has(path)) {
      bytes += stats.size;
      requireWithinLimits(paths.add(path).size, bytes);
    }
  };
  for (const one of typed) {
    const file = resolve(cwd, one);
    visit(join(realLocation(dirname(file)), basename(file)), one);
  }
  if (paths.size === 0) throw new GateError(`There is no file in ${typed.join(', ')}.`);
  return [...paths].map((path) => readPlain(root, path));
}

/** Removes the files, the byte code that Python made of them, and the folders that this leaves empty. */
export function removePlain(root: string, cwd: string, files: readonly HiddenFile[]): void {
  const prune = (folder: string): void => {
    if (!pathWithin(root, folder) || pathWithin(folder, cwd) !== undefined || namesIn(folder).length > 0) return;
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) rmdirSync(folder);
    prune(dirname(folder));
  };
  for (const { path, content } of files) {
    if (!readPlain(root, path).content.equals(content)) {
      throw new GateError(`${path} changed while it was being added, so it was not removed. Add it again.`);
    }
    const file = join(root, path);
    const cache = join(dirname(file), '__pycache__');
    rmSync(file);
    if (path.endsWith('.py') && lstatSync(cache, { throwIfNoEntry: false })?.isDirectory()) {
      const compiled = namesIn(cache).filter((name) => name.startsWith(basename(path, 'py')));
      for (const name of compiled) rmSync(join(cache, name));
    }
    prune(cache);
  }
}

/** A folder at `path`, made of real folders only: a link that the judged tree has there would lead the write away. */
function makeWay(root: string, path: string): void {
  let folder = root;
  for (const step of path.split('/').slice(0, -1)) {
    folder = join(folder, step);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(folder, { force: true });
    mkdirSync(folder);
  }
  rmSync(join(root, path), { force: true, recursive: true });
}

/** Writes the files into a throwaway folder, over whatever is in their way. */
export function placeFiles(root: string, files: readonly HiddenFile[]): void {
  try {
    for (const { path, content, executable } of files) {
      makeWay(root, path);
      writeFileSync(join(root, path), content, { flag: 'wx', mode: executable ? 0o700 : 0o600 });
    }
  } catch (error) {
    // The system's own message names the file.
    throw new GateError(`A hidden file could not be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}
