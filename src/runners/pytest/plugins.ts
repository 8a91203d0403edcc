// The modules that pytest takes hooks and fixtures from.

import { folderOf, foldersAbove, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { moduleFile } from '../../config-diff/tampering/modules.ts';
import type { SetupCode } from '../../config-diff/tampering/tricks.ts';
import { TEST_MODULE } from '../../languages/python/startup-files.ts';
import { pluginsForAllTests } from './declared-plugins.ts';
import { tricksInPlugin } from './hooks.ts';
import { CONFTEST } from './markers.ts';

/** An import at the top level, under no condition: its dots, its module and its names. */
const FROM_IMPORT = /^from +(\.*)([\w.]*) +import\b *(\([^)]*\)|(?:.*\\\n)*.*)/gm;
export const AUTOUSE_FIXTURE = /\bautouse\s*=\s*True\b.*?\bdef (\w+)/gs;
const EXPORT_LIST = /^__all__\b[^=\n]*=\s*[[(][^\])]*/m;
const PLUGIN_LIST = /^pytest_plugins\s*=\s*[[(]?[^\])=]*/m;
const QUOTED_MODULE = /(?<=["'])[\w.]+(?=["'])/g;

/** Whether importing `names` from a module makes pytest see all its autouse fixtures. `*` also brings its hooks. */
function actsAsPlugin(module: string, names: readonly string[]): boolean {
  const fixtures = [...module.matchAll(AUTOUSE_FIXTURE)].map(([, name = '']) => name);
  if (!names.includes('*')) return fixtures.length > 0 && fixtures.every((name) => names.includes(name));
  const exported = EXPORT_LIST.exec(module)?.[0].match(/\w+/g);
  const isExported = (name: string): boolean => exported?.includes(name) ?? !name.startsWith('_');
  return module.includes('pytest') && fixtures.every(isExported);
}

/** The modules whose fixtures a file takes in by `from … import`. A plain `import` brings none. */
async function importedPlugins(project: Project, file: string, code: string): Promise<string[]> {
  const namesByFile = new Map<string, string[]>();
  for (const [, dots = '', module = '', names = ''] of code.matchAll(FROM_IMPORT)) {
    const path = module.replaceAll('.', '/');
    const roots = dots ? [resolved(file, '../'.repeat(dots.length))] : [...foldersAbove(file).toReversed(), 'src'];
    const places = roots.flatMap((root) => [resolved(root, `${path}.py`), resolved(root, `./${path}/__init__.py`)]);
    const imported = await project.first('', places);
    if (imported) namesByFile.set(imported, [...(namesByFile.get(imported) ?? []), ...(names.match(/\w+|\*/g) ?? [])]);
  }
  const found: string[] = [];
  for (const [imported, names] of namesByFile) {
    const text = await project.textIfSmall(imported);
    if (text && actsAsPlugin(text, names)) found.push(imported);
  }
  return found;
}

async function pluginsOf(project: Project, file: string): Promise<string[]> {
  const code = ((await project.text(file)) ?? '').replace(/#.*/g, '');
  const names = PLUGIN_LIST.exec(code)?.[0].match(QUOTED_MODULE) ?? [];
  const listed = await Promise.all(
    [folderOf(file), ''].flatMap((folder) => names.map((name) => moduleFile(project, folder, name))),
  );
  return [...listed.filter((path) => path !== undefined), ...(await importedPlugins(project, file, code))];
}

export const PYTEST_PLUGINS: SetupCode = {
  files: /\.(py|pth)$/,
  // What a test module does to its own tests is for the test rules to judge.
  tricksIn: (path, source) => (TEST_MODULE.test(path) ? [] : tricksInPlugin(source)),
  importsOf: pluginsOf,
  supportsTests: () => true,
  alwaysLoaded: pluginsForAllTests,
  followsImportsOf: CONFTEST,
};
