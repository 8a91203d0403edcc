// What the comparison asks about the rest of the repository. It does so only when a verdict depends on the answer.

import { TooComplex } from '../syntax/parser.ts';
import { reaches } from './compare/shared-helpers.ts';
import type { TestCase } from './compare/test-case.ts';
import type { SourceLine, SourceVersions } from './source/source-change.ts';
import type { TestFile } from './test-file.ts';
import type { ReadText } from './test-reader.ts';
import { COLLECTED } from './test-reader.ts';
import { cachedTestFile, withinLimits } from './versions.ts';

export interface RepositoryReader {
  /** The test files that the change leaves alone. */
  unchangedTestFiles(): Promise<readonly string[]>;
  readonly changedTestFiles: readonly string[];
  /** The files of the base that the change edits or deletes. */
  readonly editedFiles: readonly string[];
  readonly text: ReadText;
  /** Both versions of each changed file of source code or settings. A version that does not exist is empty. */
  changedSources(): Promise<readonly SourceVersions[]>;
  /** The lines of source code, after the change, that hold one of these words. Undefined if they cannot be had. */
  sourceLinesWith(words: readonly string[]): Promise<readonly SourceLine[] | undefined>;
}

/** Unchanged files that are parsed for their helpers. Past this, a note says so. */
const MAX_HELPER_FILES = 200;
/** A short name, such as `err`, is defined in nearly every file. */
const MIN_HELPER_NAME_LENGTH = 4;
/** What follows one of these words, or stands at the start of a line before `()`, as a function of a shell does. */
const DEFINITION = /(?:\b(?:def|function|func|fun|fn|void|Task|const|macro_rules!|exports\.)\s*|^(?=\w+ ?\(\)))(\w+)/gm;

function definesOneOf(text: string, names: ReadonlySet<string>, minLength = MIN_HELPER_NAME_LENGTH): boolean {
  return Array.from(text.matchAll(DEFINITION)).some(
    ([, name = '']) => name.length >= minLength && (names.has(name) || names.has(`${name}!`)),
  );
}

/** Parses the unchanged test files that may define one of the `names`, which the files `users` call. */
export async function readHelperFiles(
  repository: RepositoryReader,
  users: readonly TestFile[],
  names: ReadonlySet<string>,
): Promise<{ files: TestFile[]; notes: string[] }> {
  const files: TestFile[] = [];
  const notes: string[] = [];
  for (const path of names.size > 0 ? await repository.unchangedTestFiles() : []) {
    const user = users.find((file) => reaches(file, path));
    if (!user) continue;
    const text = (await repository.text(path)) ?? '';
    if (!definesOneOf(text, names)) continue;
    if (files.length === MAX_HELPER_FILES) {
      notes.push(`Helpers were read from ${MAX_HELPER_FILES} unchanged test files, and from none after ${path}.`);
      break;
    }
    const file = await withinLimits(() => cachedTestFile(user.language, { path, text }, true));
    if (file instanceof TooComplex) notes.push(`${path} ${file.message}, so its helpers were not read.`);
    else files.push(file);
  }
  return { files, notes };
}

/** Whether a test takes something from another test file. That may be a helper which asserts. */
export async function usesOtherTestFile(repository: RepositoryReader, { file, trace }: TestCase): Promise<boolean> {
  const modules = [...trace.imports.values()].flatMap(({ module, importedName }) => [
    module,
    `${module}.${importedName}`,
  ]);
  for (const path of [...repository.changedTestFiles, ...(await repository.unchangedTestFiles())]) {
    if (!reaches(file, path)) continue;
    const isHelperFile = file.language.collected({ path, text: '' }) !== COLLECTED.surely;
    if (isHelperFile && modules.some((module) => reaches(file, path, module))) return true;
    if (file.language.helpers.needsImport) continue;
    if (definesOneOf((await repository.text(path)) ?? '', trace.unresolvedCalls, 1)) return true;
  }
  return false;
}

/** Whether the change takes a name out of a module, so that an import has to follow it. */
export async function hasLeftModule(repository: RepositoryReader, module: string, name: string): Promise<boolean> {
  const partsOf = (path: string): string[] => path.split(/[./:]+/);
  const lastPart = partsOf(module).at(-1) ?? '';
  for (const path of repository.editedFiles.filter((file) => partsOf(file).includes(lastPart))) {
    if (!(await repository.text(path))?.includes(name)) return true;
  }
  return false;
}
