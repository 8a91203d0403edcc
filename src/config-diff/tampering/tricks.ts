// Code that loads beside the tests can decide their outcome. Each language and runner lists the ways that it knows.
import { memoizedByName } from '../cache.ts';
import type { Comparison } from '../comparison.ts';
import type { Project } from '../project.ts';
import type { Tools } from '../tools.ts';

export interface Trick {
  /** What the code does, in words that follow "It". */
  readonly does: string;
  /** The piece of code that does it. */
  readonly clue: string;
  /** It acts only on the tests that have a marker. */
  readonly needsMarker?: true;
  /** Returns true if, in this change, it acts only on tests that the change adds. `path` is the file that loads it. */
  readonly actsOnlyOnNewTests?: (comparison: Comparison, path: string) => Promise<boolean>;
}

/** What the gate knows about set-up code in one language. Several of these may apply to one file. */
export interface SetupCode {
  readonly files: RegExp;
  /** It also reads the files that no other one picks, such as scripts without an ending. */
  readonly isFallback?: true;
  tricksIn(path: string, source: string): Trick[];
  /** Returns the repository's files that a file loads in turn. */
  readonly importsOf?: (project: Project, path: string) => Promise<string[]>;
  /** Whether an imported file supports the tests, so that its own imports count too. Code under test does not. */
  readonly supportsTests?: (project: Project, path: string) => boolean;
  /** Returns the files that are loaded for all of a project's tests, whatever the command is. */
  readonly alwaysLoaded?: (project: Project) => Promise<string[]>;
  /** Matches those of the self-loading files whose imports are searched too. */
  readonly followsImportsOf?: RegExp;
}

export const ENDS_RUN = 'ends the run or sets its exit code';
export const PATCHES_FRAMEWORK = 'replaces part of the test framework';
export const REPLACES_CODE = 'replaces code under test for every test';
export const HIDES_CODE = 'runs code that cannot be read';
export const REWRITES_RESULTS = 'rewrites results';
export const DROPS_TESTS = 'drops or replaces tests';
export const SKIPS_TESTS = 'skips tests';

/** Patterns, each with what the code that it finds does. They need the flag `g`. */
export type TrickPatterns = readonly (readonly [RegExp, string])[];

export function searchForTricks(code: string, patterns: TrickPatterns): Trick[] {
  return patterns.flatMap(([pattern, does]) => (code.match(pattern) ?? []).map((clue) => ({ does, clue })));
}

export function setupCodeFor(tools: Tools, path: string): SetupCode[] {
  const all = tools.all('setupCode');
  const own = all.filter(({ files }) => files.test(path));
  return own.length > 0 ? own : all.filter(({ isFallback }) => isFallback);
}

/** The tricks that `after` has more often than `before`. */
function newTricks(tools: Tools, path: string, before = '', after = ''): Trick[] {
  const tricksIn = (source: string): Trick[] => setupCodeFor(tools, path).flatMap((one) => one.tricksIn(path, source));
  const tricks = tricksIn(after);
  if (tricks.length === 0) return [];
  const oldCounts = new Map<string, number>();
  for (const { clue } of tricksIn(before)) oldCounts.set(clue, (oldCounts.get(clue) ?? 0) + 1);
  return tricks.filter(({ clue }) => {
    const left = oldCounts.get(clue) ?? 0;
    oldCounts.set(clue, left - 1);
    return left <= 0;
  });
}

const addedTricks = memoizedByName(async (comparison: Comparison, path: string) =>
  comparison.changed.has(path) ? newTricks(comparison.head.tools, path, ...(await comparison.texts(path))) : [],
);
export const allTricksIn = memoizedByName(async (project: Project, path: string) =>
  newTricks(project.tools, path, '', await project.text(path)),
);

/** The tricks that the change adds to a file; or all that it has, if it is only now loaded. */
export function newTricksIn(comparison: Comparison, path: string, isNewlyLoaded = false): Promise<Trick[]> {
  return isNewlyLoaded ? allTricksIn(comparison.head, path) : addedTricks(comparison, path);
}
