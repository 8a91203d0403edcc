// Finds the helpers that one test file takes from another.

import { groupBy } from '../../model/collections.ts';
import type { SourceFile } from '../../syntax/tree.ts';
import { scopeOf } from '../interpreter/interpret.ts';
import { closure } from '../interpreter/scope.ts';
import type { HelperLookup } from '../interpreter/test-trace.ts';
import type { TestDeclaration } from '../suite.ts';
import type { TestFile } from '../test-file.ts';

interface SharedHelper {
  /** Its name, or its name and the number of its parameters, as in `total/2`. */
  readonly key: string;
  readonly file: TestFile;
  readonly helper: TestDeclaration;
}

const wordsByFile = new WeakMap<SourceFile, Set<string>>();

function mentionsModule(source: SourceFile, moduleName: string): boolean {
  const words = wordsByFile.get(source) ?? new Set(source.text.match(/[\w-]+/g));
  wordsByFile.set(source, words);
  return moduleName.split('.').every((word) => words.has(word));
}

/** Whether code in `from` can reach the file at `path`: through `module`, or without one by the language's own rules. */
export function reaches({ source, language }: TestFile, path: string, module?: string): boolean {
  if (source.path === path || !language.files.test(path)) return false;
  const moduleName = language.helpers.moduleName(path);
  if (module !== undefined) return module.split(/[/.:]+/).includes(moduleName);
  return language.helpers.isVisible?.(source.path, path) ?? mentionsModule(source, moduleName);
}

function helpersIn(file: TestFile): SharedHelper[] {
  return file.declarations.flatMap((helper) => {
    const { role, body, title } = helper;
    if (role !== 'helper' || body.kind !== 'fn') return [];
    return [title, `${title}/${body.parameters.length}`].map((key) => ({ key, file, helper }));
  });
}

export const NO_LIBRARY: HelperLookup = () => undefined;

export function libraryOf(files: readonly TestFile[]): HelperLookup {
  const byKey = groupBy(files.flatMap(helpersIn), ({ key }) => key);
  const answers = new Map<string, SharedHelper | undefined>();
  return (from, module, name) => {
    if (module === undefined && from.language.helpers.needsImport) return undefined;
    const query = JSON.stringify([from.source.path, module, name]);
    if (!answers.has(query)) {
      const reachable = byKey.get(name)?.find(({ file }) => reaches(from, file.source.path, module));
      answers.set(query, reachable);
    }
    const found = answers.get(query);
    return found && closure(found.helper.body, scopeOf(found.file, found.helper.frame));
  };
}
