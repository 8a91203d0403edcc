// Finds what a change does to the way that tests are run.
import type { ChangedFile, Snapshot } from '../../model/change.ts';
import type { Matcher } from '../../model/glob.ts';
import { routesOf } from './commands/routes.ts';
import { compareSettings } from './compare/bare-runs.ts';
import { compareRoute } from './compare/routes.ts';
import { Comparison, type Loosening } from './comparison.ts';
import { isDedicatedSetting, SPECIMEN } from './paths.ts';
import { plantedIn } from './planted/planted.ts';
import { Project } from './project.ts';

export interface Versions {
  readonly fork: Snapshot;
  readonly head: Snapshot;
  readonly files: readonly ChangedFile[];
}

/** A loosening, pinned to a changed file. */
export interface Located extends Pick<Loosening, 'message' | 'before' | 'after'> {
  readonly path: string;
  readonly line?: number;
}

/** No build would accept such a file if it is damaged, so a new one that is must be a fixture. */
const STRICT_MARKUP = /\.(\w\wproj|props|targets)$/;

/** The files that could not be read. A broken workflow that ran no tests takes none away. */
function unreadable({ head, changed }: Comparison, found: readonly Loosening[]): Loosening[] {
  const blamed = new Set(found.flatMap(({ suspects }) => suspects));
  return [...head.faults]
    .filter(([path]) => !/\.ya?ml$/.test(path) || blamed.has(path) || isDedicatedSetting(path))
    .filter(([path]) => !STRICT_MARKUP.test(path) || changed.get(path)?.before)
    .map(([path, fault]) => ({
      suspects: [path],
      message: `This file can bear on how the tests run, and it could not be read: ${fault.replace(/\.$/, '')}.`,
    }));
}

/** The line is the first new one that holds a clue, or else the first new one. */
async function locate(comparison: Comparison, { suspects, clues = [], ...said }: Loosening): Promise<Located[]> {
  const path = suspects.find((suspect) => comparison.changed.has(suspect));
  if (!path) return [];
  const [before = [], after = []] = (await comparison.texts(path)).map((text) => text?.split('\n'));
  const old = new Set(before);
  const lines = [...clues, ''].map((clue) => 1 + after.findIndex((line) => !old.has(line) && line.includes(clue)));
  return [{ ...said, path, line: lines.find((line) => line > 0) }];
}

/** Several commands often lead to the same edit. */
function distinct({ head }: Comparison, located: readonly Located[]): Located[] {
  const isSame = (a: Located, b: Located): boolean =>
    a.path === b.path && (a.message === b.message || a.line === b.line || head.faults.has(a.path));
  return located.filter((one) => located.find((other) => isSame(one, other)) === one);
}

/** `commands` are those that the policy and the contracts name. */
export async function findLoosenings(
  { fork, head, files }: Versions,
  commands: readonly string[],
  isTestFile: Matcher,
): Promise<Located[]> {
  const comparison = new Comparison(new Project(fork, isTestFile), new Project(head, isTestFile), files);
  const routes = await routesOf(comparison, commands);
  const own = files.filter(({ path }) => !SPECIMEN.test(path));
  const findings = await Promise.all([
    ...routes.map((route) => compareRoute(comparison, route, routes)),
    ...own.map(({ path }) => compareSettings(comparison, path, routes)),
    ...own.map((file) => plantedIn(comparison, file)),
  ]);
  const found = findings.flat();
  const located = await Promise.all([...unreadable(comparison, found), ...found].map((one) => locate(comparison, one)));
  return distinct(comparison, located.flat());
}
