// Reads from a failed run which files it could not find.
import { posix } from 'node:path';
import type { CommandRun, TestResult } from '../model/run.ts';

/** How the code of one toolchain refers to other files. */
export interface ModuleConventions {
  /** Matches the paths of files that load other files, such as source code. */
  readonly importers: RegExp;
  /** Matches the ending that an import leaves out, or writes differently, such as `.py`. */
  readonly extension?: RegExp;
  /** Matches the paths of files that are imported by the name of their folder, such as `index.js`. */
  readonly folderModules: RegExp;
  /** Parts of its error messages about a missing file or module, in lower case. `COMMON_NOT_FOUND` need no entry. */
  readonly notFoundMessages?: readonly string[];
  /** The name of the folder in which other people's packages are installed. */
  readonly packageFolder?: string;
}

type Toolchains = readonly { readonly modules?: ModuleConventions }[];

const NEGATIONS = ['cannot', "can't", 'could not', "couldn't"];
const COMMON_NOT_FOUND = [
  ...NEGATIONS.flatMap((negation) => [`${negation} find`, `${negation} read`, `${negation} resolve`]),
  'not found',
  'failed to resolve',
  'failed to load',
  'no such file',
];
/** An error message names its file near the start. The rest of a long line is data, on which the patterns are slow. */
const MAX_LINE_LENGTH = 500;
/** The end of `Cannot find module './a' from 'b.js'`. It names the file that has the import, not the missing one. */
const IMPORTING_FILE = / (imported )?from ['"/\w].*/;
/** A word in quotes, or a word with a slash or a dot in it. */
const QUOTED_OR_PATH = /(?<=['"`])[^\s'"`]+(?=['"`])|[\w@.-]*[/.][\w@./-]*\w/g;

function conventionsOf(toolchains: Toolchains): ModuleConventions[] {
  return toolchains.flatMap((toolchain) => toolchain.modules ?? []);
}

function notFoundLines(run: Pick<CommandRun, 'output' | 'tests'>, toolchains: Toolchains): string[] {
  const phrases = [...COMMON_NOT_FOUND, ...conventionsOf(toolchains).flatMap((rules) => rules.notFoundMessages ?? [])];
  const texts = [run.output, ...run.tests.map((test) => test.message ?? '')];
  const lines = texts.flatMap((text) => text.split('\n')).map((line) => line.slice(0, MAX_LINE_LENGTH));
  return lines.filter((line) => {
    const lowerCase = line.toLowerCase();
    return phrases.some((phrase) => lowerCase.includes(phrase));
  });
}

function withoutExtension(name: string, toolchains: Toolchains): string {
  for (const { extension } of conventionsOf(toolchains)) {
    if (extension?.test(name)) return name.replace(extension, '');
  }
  return name;
}

export function reportsMissingFile(run: CommandRun, toolchains: Toolchains): boolean {
  return notFoundLines(run, toolchains).length > 0;
}

/** Whether the file at `path` is of a kind that loads other files. */
export function canImport(path: string, toolchains: Toolchains): boolean {
  return conventionsOf(toolchains).some(({ importers }) => importers.test(path));
}

/** The names under which code may load a file or folder. For `cart/index.js` they are `index.js` and `cart`. */
export function importNamesOf(path: string, toolchains: Toolchains): string[] {
  const name = posix.basename(path);
  const isFolderModule = conventionsOf(toolchains).some(({ folderModules }) => folderModules.test(path));
  return [name, isFolderModule ? posix.basename(posix.dirname(path)) : withoutExtension(name, toolchains)];
}

/** The paths in the project that a test's failure says are missing. A relative one is also read from the test's folder. */
export function pathsSaidToBeMissing(test: TestResult, toolchains: Toolchains): string[] {
  const packageFolders = conventionsOf(toolchains).flatMap(({ packageFolder }) => packageFolder ?? []);
  const lines = notFoundLines({ output: '', tests: [test] }, toolchains);
  const mentions = lines.flatMap((line) => line.replace(IMPORTING_FILE, '').match(QUOTED_OR_PATH) ?? []);
  return mentions
    .filter((mention) => /^(?!\/)[\w@./-]*[./]\w[\w@./-]*$/.test(mention))
    .flatMap((mention) => [
      posix.normalize(mention),
      ...(/^\.\.?\//.test(mention) ? [posix.join(test.file ?? '', '..', mention)] : []),
    ])
    .filter((path) => !path.startsWith('..') && !packageFolders.some((folder) => path.includes(folder)));
}

/** Returns those of `paths` that the run says it could not find. */
export function pathsNotFoundBy(run: CommandRun, paths: readonly string[], toolchains: Toolchains): string[] {
  const packageFolders = conventionsOf(toolchains).flatMap(({ packageFolder }) => packageFolder ?? []);
  const mentioned = notFoundLines(run, toolchains).flatMap(
    (line) => line.replace(IMPORTING_FILE, '').match(QUOTED_OR_PATH) ?? [],
  );
  const missingNames = new Set<string>();
  for (const mention of mentioned) {
    if (packageFolders.some((folder) => mention.includes(folder))) continue;
    // A module's name may have dots in place of slashes, as in Python.
    const segments = mention.includes('/') ? mention.split('/') : [mention, ...mention.split('.')];
    for (const segment of segments) {
      missingNames.add(segment);
      // An import may use the ending of the compiled file, as in TypeScript.
      missingNames.add(withoutExtension(segment, toolchains));
    }
  }
  missingNames.delete('.');
  return paths.filter((path) => importNamesOf(path, toolchains).some((name) => missingNames.has(name)));
}
