// Finds the declarations that a change takes away. One that has moved, or is still inherited, is alive.
import { groupBy } from '../../model/collections.ts';
import type { RepositoryReader } from '../repository.ts';
import type { TestReaders } from '../test-reader.ts';
import { type ChangedFile, type Code, joined, readCode } from './changed-file.ts';

/** The names that the base's version of a test file uses, and those that it uses now. */
export interface NamesInTestFile {
  readonly before: Set<string>;
  readonly after: ReadonlySet<string>;
}

/** A file with one of these names is known by its folder. */
const NAME_OF_ENTRY_FILE = /^(index|__init__|mod|main|lib)$/;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}/]/gu, '');

/** `shoppingcart` for `src/shopping_cart.py` and `src/shopping-cart/index.js`. */
function moduleNameOf(path: string): string {
  const [folder = '', file = ''] = ['', ...path.replace(/\.\w+$/, '').split('/')].slice(-2);
  return lettersOf(NAME_OF_ENTRY_FILE.test(file) ? folder : file);
}

function isNamedAfter(testPath: string, sourcePath: string): boolean {
  const name = moduleNameOf(sourcePath);
  return name !== '' && lettersOf(testPath.replace(/^.*\//, '')).includes(name);
}

/** For each file of source code that holds one of the `names` after the change, the lines that do. */
async function usesOf(
  readers: TestReaders,
  repository: RepositoryReader,
  names: readonly string[],
): Promise<{ path: string; code: Code }[] | undefined> {
  const found = names.length > 0 ? await repository.sourceLinesWith(names) : [];
  if (!found) return undefined;
  const uses = [];
  for (const [path, lines] of groupBy(found, ({ path }) => path)) {
    const text = lines.map((line) => line.text).join('\n');
    uses.push({ path, code: await readCode(readers, path, text) });
  }
  return uses;
}

/**
 * For each of the base's test files, given with the names that it uses, those that the change removes. A name is removed
 * if no source code has it any more. It is also removed, for the tests of one module, if that module and its tests have lost it, no file
 * has gained it, and its namesakes elsewhere have nothing to do with the module or its tests.
 */
export async function findRemovals(
  readers: TestReaders,
  repository: RepositoryReader,
  files: readonly ChangedFile[],
  namesByTestFile: ReadonlyMap<string, NamesInTestFile>,
): Promise<Map<string, Set<string>>> {
  const [old, now] = [joined(files.map(({ before }) => before)), joined(files.map(({ after }) => after))];
  const gained = new Set(
    files.flatMap(({ before, after }) => [...after.names].filter((one) => !before.names.has(one))),
  );
  const losses = files.flatMap((file) => {
    const { before, after } = file;
    // A method of a class that stays may now be inherited.
    const lost = after.names.size === 0 ? before.declared : before.topLevel;
    const mentioned = new Set([...after.words].map(lettersOf));
    const names = [...lost].filter((name) => !after.names.has(name) && !gained.has(name));
    return names.map((name) => ({ name, path: file.path, mentioned }));
  });
  const lossesByName = groupBy(losses, ({ name }) => name);
  const isUnnamed = (name: string): boolean =>
    (old.declared.has(name) || old.members.has(name)) && !now.names.has(name);
  const isSuspect = (name: string): boolean => isUnnamed(name) || lossesByName.has(name);

  const suspects = new Set([...namesByTestFile.values()].flatMap(({ before }) => [...before].filter(isSuspect)));
  const uses = await usesOf(readers, repository, [...suspects]);
  if (!uses) return new Map();
  const declaredBy = groupBy(
    uses.flatMap(({ path, code }) => [...code.declared].map((name) => ({ name, path }))),
    ({ name }) => name,
  );
  // A field has no sure sign of its declaration, so it is alive wherever it is named, even in a string.
  const named = new Set(uses.flatMap(({ code }) => [...code.words]));
  const isGoneEverywhere = (name: string): boolean =>
    isUnnamed(name) && !(old.declared.has(name) ? declaredBy : named).has(name);
  const isGoneFromModuleOf = (testPath: string, name: string): boolean =>
    (lossesByName.get(name) ?? []).some(({ path: module, mentioned }) => {
      const isRelated = ({ path }: { path: string }): boolean =>
        isNamedAfter(testPath, path) || mentioned.has(moduleNameOf(path));
      return isNamedAfter(testPath, module) && !declaredBy.get(name)?.some(isRelated);
    });

  const removedFor = (path: string, { before, after }: NamesInTestFile): Set<string> =>
    new Set(
      [...before].filter((name) => isGoneEverywhere(name) || (!after.has(name) && isGoneFromModuleOf(path, name))),
    );
  return new Map([...namesByTestFile].map(([path, names]) => [path, removedFor(path, names)]));
}
