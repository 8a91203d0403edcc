// Finds what a change does to the way that tests are run.

import type { Matcher } from '../model/glob.ts';
import { entryPointsOf } from './commands/entry-points.ts';
import { compareSettings } from './compare/bare-runs.ts';
import { compareEntryPoint } from './compare/entry-points.ts';
import { Comparison, type Loosening, type Versions } from './comparison.ts';
import { LimitError } from './limits.ts';
import { type LocatedLoosening, locateAll } from './locate.ts';
import { notFollowed, notParsed } from './not-followed.ts';
import { Project } from './project.ts';
import { checkFile } from './tampering/check-file.ts';
import type { Tools } from './tools.ts';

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
  return locateAll(comparison, all);
}
