// Finds the helpers that one test file takes from another.

import { posix } from 'node:path';
import { groupBy } from '../../model/collections.ts';
import { kid } from '../../syntax/query.ts';
import type { SourceFile } from '../../syntax/tree.ts';
import { scopeOf } from '../interpreter/interpret.ts';
import { closure } from '../interpreter/scope.ts';
import type { HelperLookup } from '../interpreter/test-trace.ts';
import type { TestFile } from '../inventory.ts';

/** The name by which other files know this one. */
export function moduleName(path: string): string {
  const { dir, name } = posix.parse(path);
  return /^(index|__init__|mod)$/.test(name) ? posix.basename(dir) : name;
}

const wordsIn = new WeakMap<SourceFile, Set<string>>();
const familyOf = (path: string): string => posix.extname(path).replace(/^\.[cm]?[jt]sx?$/, '');

/** Whether code in `from` can reach the file at `path`: through `module`, or without one by the language's own rules. */
export function reaches(from: SourceFile, path: string, module?: string): boolean {
  if (from.path === path || familyOf(path) !== familyOf(from.path)) return false;
  const [folder, go] = [posix.dirname(path), path.endsWith('.go')];
  if (module !== undefined) return module.split(/[/.:]+/).includes(go ? posix.basename(folder) : moduleName(path));
  if (go) return folder === posix.dirname(from.path);
  if (posix.basename(path) === 'conftest.py') return folder === '.' || from.path.startsWith(`${folder}/`);
  // `#[macro_use]` brings a module's macros to its siblings unnamed.
  const isMacroModule = path.endsWith('macros.rs') && folder === posix.dirname(from.path);
  const words = wordsIn.get(from) ?? new Set(from.text.match(/[\w-]+/g));
  wordsIn.set(from, words);
  return (
    isMacroModule ||
    moduleName(path)
      .split('.')
      .every((word) => words.has(word))
  );
}

export const NO_LIBRARY: HelperLookup = () => undefined;

export function libraryOf(files: readonly TestFile[]): HelperLookup {
  const helpers = files.flatMap((file) =>
    file.declared
      .filter(({ role, body }) => role === 'helper' && body.kind === 'fn')
      .flatMap((helper) =>
        [helper.title, `${helper.title}/${kid(helper.body, 0).children.length}`].map((key) => ({ key, file, helper })),
      ),
  );
  const byName = groupBy(helpers, ({ key }) => key);
  const answers = new Map<string, (typeof helpers)[number] | undefined>();
  return (from, module, name) => {
    // In JavaScript, nothing comes from another file without an import.
    if (module === undefined && /\.[cm]?[jt]sx?$/.test(from.source.path)) return undefined;
    const query = JSON.stringify([from.source.path, module, name]);
    if (!answers.has(query))
      answers.set(
        query,
        byName.get(name)?.find(({ file }) => reaches(from.source, file.source.path, module)),
      );
    const found = answers.get(query);
    return found && closure(found.helper.body, scopeOf(found.file, found.helper.frame));
  };
}
