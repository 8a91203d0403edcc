// Tells whether a name in the condition of a skip comes from a module that the change cannot affect.

import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { CodePlace, SkipConditionSyntax } from '../../execution/skip-conditions.ts';
import { assignedValues, MAX_IMPORT_DEPTH, wholeWord } from '../../execution/skip-conditions.ts';

const IMPORTED_MODULE = /(?:\brequire\(|\bimport\(|\bfrom |\bimport )\s*['"]([^'"]+)/g;
const COMPUTED_REQUIRE = /require\((?!['"])/;

async function isFixedModule(specifier: string, place: CodePlace): Promise<boolean> {
  const { conditions, file, depth } = place;
  if (!specifier.startsWith('.') || depth > MAX_IMPORT_DEPTH) return isBuiltin(specifier);
  const stem = posix.join(posix.dirname(file), specifier);
  for (const path of [stem, `${stem}.js`, `${stem}.ts`]) {
    const text = await conditions.tree.text(path);
    if (text === undefined) continue;
    if (conditions.isChanged(path) || COMPUTED_REQUIRE.test(text)) return false;
    return loadsOnlyFixedModules(text, { conditions, file: path, depth: depth + 1 });
  }
  return false;
}

/** Whether `code` loads only Node's own modules, and unchanged files that do likewise. */
async function loadsOnlyFixedModules(code: string, place: CodePlace): Promise<boolean> {
  const answers = [...code.matchAll(IMPORTED_MODULE)].map(([, specifier = '']) => isFixedModule(specifier, place));
  // A single line without a module's name is an import of a computed one.
  if (answers.length === 0 && !code.includes('\n')) return false;
  return (await Promise.all(answers)).every(Boolean);
}

export const JAVASCRIPT_SKIP_CONDITIONS: SkipConditionSyntax = {
  neutralNames: ['true', 'false', 'null', 'undefined', 'typeof', 'in', 'Number', 'parseInt', 'process', 'os'],
  async isFixedImport(name, text, place) {
    const pattern = `^(?:import|const|var|let) [^=;]*?${wholeWord(name)}[^=;]*?(?:from |= require\\()'?"?.*`;
    const [statement] = RegExp(pattern, 'm').exec(text) ?? [];
    if (!statement) return undefined;
    // In `const a = require('a')`, the import is itself an assignment.
    return assignedValues(name, text).length <= 1 && loadsOnlyFixedModules(statement, place);
  },
};
