// Finds the helpers that one test file takes from another.
import { posix } from 'node:path';
import { scopeOf } from '../behaviour/behaviour.ts';
import type { Library } from '../behaviour/run.ts';
import { closure } from '../behaviour/scope.ts';
import type { Inventory } from '../inventory.ts';
import { kid, type Source } from '../syntax/node.ts';
import { groupBy } from './pairing.ts';

/** The name by which other files know this one. */
export function moduleName(path: string): string {
  const { dir, name } = posix.parse(path);
  return /^(index|__init__|mod)$/.test(name) ? posix.basename(dir) : name;
}

const wordsIn = new WeakMap<Source, Set<string>>();
const familyOf = (path: string): string => posix.extname(path).replace(/^\.[cm]?[jt]sx?$/, '');

/** Whether code in `from` can reach the file at `path`: through `module`, or without one by the language's own rules. */
export function reaches(from: Source, path: string, module?: string): boolean {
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

export const NO_LIBRARY: Library = () => undefined;

export function libraryOf(files: readonly Inventory[]): Library {
  const helpers = files.flatMap((file) =>
    file.declared
      .filter(({ role, body }) => role === 'helper' && body.kind === 'fn')
      .flatMap((helper) =>
        [helper.title, `${helper.title}/${kid(helper.body, 0).kids.length}`].map((key) => ({ key, file, helper })),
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
