// What a runner, toolchain, language or CI service says about its files, as plain data.
import { groupBy } from '../model/collections.ts';
import type { FileFormat } from './formats/file-format.ts';

/**
 * Picks files by their path from the repository's root. A string is the name of a file in any folder (`pom.xml`), the
 * end of a path (`.cargo/config`), or `*` and the end of a name (`*.gradle`).
 */
export type FilePattern = string | RegExp;

/** Test code in which a few lines can stop the tests of a whole package, such as Go's `TestMain`. */
export interface SuiteHooks {
  readonly files: readonly FilePattern[];
  /** Finds such lines. A test file without them is left to the rules about tests. */
  readonly code: RegExp;
}

/** Files in which most changes only raise a version. Such a change is not compared any further. */
export interface VersionedFiles {
  readonly files: readonly FilePattern[];
  /** Finds all the versions in a file, so it needs the flag `g`. The default finds numbers such as `1.2.3`. */
  readonly version?: RegExp;
}

/** Where a manifest lists the packages that a project depends on. */
export interface DependencyTables {
  /** The manifest's name. */
  readonly file: string;
  /** The keys of its tables whose own keys are package names. */
  readonly tables: readonly string[];
}

/** A check loads the readers of settings only if it changes a file that one of these patterns picks. */
export interface ConfigPatterns {
  /** Files that do nothing but set up a test runner, such as `pytest.ini`. A run with the base's settings restores them. */
  readonly dedicated?: readonly FilePattern[];
  /** Files that can change how tests run, but hold other things too, such as `package.json`. */
  readonly shared?: readonly FilePattern[];
  /** The names of folders in which every file counts as `shared`, except for Markdown. */
  readonly folders?: readonly string[];
  /** Source files that a command can run as they are, such as `*.py`. */
  readonly scripts?: readonly FilePattern[];
  /** The programs that run `scripts`. */
  readonly interpreters?: readonly string[];
  /** The exact paths of files that often run or load a script of any name. Such a script then counts as `shared`. */
  readonly loadsPrograms?: readonly string[];
  readonly formats?: readonly FileFormat[];
  readonly suiteHooks?: SuiteHooks;
  readonly versions?: VersionedFiles;
  readonly dependencies?: DependencyTables;
  /** Files that define tasks. They are never taken for code under test, even below `src/`. */
  readonly definesTasks?: readonly FilePattern[];
  /** Files of settings that are programs, and so can import settings from each other. */
  readonly settingsAsCode?: readonly FilePattern[];
  /** Matches the part of a path that makes it a real file of settings, although it lies in a folder of fixtures. */
  readonly settingsAmongFixtures?: RegExp;
  /** The names of folders for installed packages and the like. Settings may exclude them freely. */
  readonly foldersWithoutTests?: readonly string[];
  /** Finds the definition of a test in source code. It tells test files from their helpers. */
  readonly testDefinition?: RegExp;
  /** Files that no build accepts if they cannot be parsed. A new one that is damaged must therefore be a fixture. */
  readonly rejectedIfDamaged?: readonly FilePattern[];
  /** Files that a CI service reads although the gate cannot parse them. They may still run tests. */
  readonly acceptedIfUnparsed?: readonly FilePattern[];
  /** The source files of a project, of which a CI job should see every change. */
  readonly sourceFiles?: readonly FilePattern[];
  /** Files whose comments start with `//` and `/*`. In all others they start with `#`. */
  readonly slashComments?: readonly FilePattern[];
  /** Matches the first line of a script of any name that has such comments. */
  readonly slashCommentsShebang?: RegExp;
  /** Programs whose blocks are made by indentation, which is therefore more than layout. */
  readonly indentedBlocks?: readonly FilePattern[];
  /** Files whose lines a shell runs. A lone carriage return is part of a word there. */
  readonly holdsShellCode?: readonly FilePattern[];
  /** Files in which a lone carriage return is white space, and does not end a line. */
  readonly endsLinesAtLineFeedOnly?: readonly FilePattern[];
}

function matchesPattern(path: string, pattern: FilePattern): boolean {
  if (typeof pattern !== 'string') return pattern.test(path);
  if (pattern.startsWith('*')) return path.endsWith(pattern.slice(1));
  // The first test spares most paths the building of a string.
  return path.endsWith(pattern) && (path === pattern || path.endsWith(`/${pattern}`));
}

export function matchesAny(path: string, patterns: readonly FilePattern[]): boolean {
  return patterns.some((pattern) => matchesPattern(path, pattern));
}

/** As `matchesAny`, for many paths. A string is tried only on the paths that end in the same character. */
export function fileMatcher(patterns: readonly FilePattern[]): (path: string) => boolean {
  const byEnd = groupBy(patterns, (pattern) => (typeof pattern === 'string' ? pattern.at(-1) : undefined));
  const expressions = byEnd.get(undefined) ?? [];
  return (path) => matchesAny(path, byEnd.get(path.at(-1)) ?? []) || matchesAny(path, expressions);
}
