// Finds what a change does to the way that tests are run.

import type { ChangedFile, Snapshot } from '../model/change.ts';
import type { Matcher } from '../model/glob.ts';
import { memoizedByName } from './cache.ts';
import { entryPointsOf } from './commands/entry-points.ts';
import { compareSettings } from './compare/bare-runs.ts';
import { compareEntryPoint } from './compare/entry-points.ts';
import { Comparison, type Loosening } from './comparison.ts';
import { LimitError } from './limits.ts';
import { notFollowed, notParsed } from './not-followed.ts';
import { Project } from './project.ts';
import { checkFile } from './tampering/check-file.ts';
import type { Tools } from './tools.ts';

export interface Versions {
  readonly fork: Snapshot;
  readonly head: Snapshot;
  readonly files: readonly ChangedFile[];
}

/** A loosening, pinned to a changed file. */
export interface LocatedLoosening extends Pick<Loosening, 'message' | 'before' | 'after' | 'isPastLimit'> {
  readonly path: string;
  readonly line?: number;
}

/** The lines that the change adds to a file. A file that is too large to look into has none. */
const newLinesIn = memoizedByName(async (comparison: Comparison, path: string) => {
  const old = new Set((await comparison.base.textIfSmall(comparison.originOf(path)))?.split('\n'));
  const lines = (await comparison.head.textIfSmall(path))?.split('\n') ?? [];
  return lines.flatMap((text, at) => (old.has(text) ? [] : { text, number: at + 1 }));
});

/** The line is the first new one that holds a clue, or else the first new one. */
async function locate(
  comparison: Comparison,
  { suspects, clues = [], ...said }: Loosening,
): Promise<LocatedLoosening[]> {
  const path = suspects.find((suspect) => comparison.changed.has(suspect));
  if (!path) return [];
  const lines = await newLinesIn(comparison, path);
  for (const clue of [...clues, '']) {
    const line = lines.find(({ text }) => text.includes(clue));
    if (line) return [{ ...said, path, line: line.number }];
  }
  return [{ ...said, path }];
}

/** Several commands often lead to the same edit. Of a file that could not be read, that is all there is to say. */
function distinct({ head }: Comparison, located: readonly LocatedLoosening[]): LocatedLoosening[] {
  const seen = new Set<string>();
  return located.filter(({ path, message, line }) => {
    const keys = head.parseErrors.has(path) ? [path] : [`${path}\0${message}`, `${path}\0${line}`];
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
}

/**
 * `commands` are those that the policy and the contracts name. `candidates` are the changed paths that may bear on
 * how the tests run.
 */
export async function findLoosenings(
  { fork, head, files }: Versions,
  commands: readonly string[],
  isTestFile: Matcher,
  candidates: readonly string[],
  tools: Tools,
): Promise<LocatedLoosening[]> {
  const comparison = new Comparison(new Project(fork, isTestFile, tools), new Project(head, isTestFile, tools), files);
  const unread: Loosening[] = [];
  /** Past a limit, the change to one of the `suspects` may lie in the part that was not read. */
  async function attempt<T>(work: Promise<T[]>, suspects: readonly string[]): Promise<T[]> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      unread.push(...(await notFollowed(comparison, error, suspects)));
      return [];
    }
  }

  const outsideFixtures = candidates.filter((path) => !tools.files.isInSampleProject(path));
  const entryPoints = await attempt(entryPointsOf(comparison, commands), outsideFixtures);
  const own = files.filter(({ path }) => !tools.files.isInSampleProject(path));
  const findings = await Promise.all([
    ...entryPoints.map((entryPoint) =>
      attempt(compareEntryPoint(comparison, entryPoint, entryPoints), outsideFixtures),
    ),
    ...own.map(({ path }) => attempt(compareSettings(comparison, path, entryPoints), [path])),
    ...own.map((file) => attempt(checkFile(comparison, file), [file.path])),
  ]);
  const found = findings.flat();
  // They arrive in the order in which reads finish, and the same input must give the same report.
  unread.sort((a, b) => (`${a.suspects}${a.message}` < `${b.suspects}${b.message}` ? -1 : 1));
  const all = [...unread, ...(await notParsed(comparison, found)), ...found];
  return distinct(comparison, (await Promise.all(all.map((one) => locate(comparison, one)))).flat());
}
