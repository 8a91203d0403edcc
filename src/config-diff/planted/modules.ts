// The repository's own modules, as settings and other modules name them.
import { memoizedByName } from '../memory.ts';
import { folderOf, foldersAbove, resolved } from '../names.ts';
import type { Project } from '../project.ts';

const CODE = /\.[cm]?[jt]sx?$/;
const ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '.rb', '/index.js'];

/** The file that `name` stands for, as seen from `folder`. */
export function moduleFile(project: Project, folder: string, name: string): Promise<string | undefined> {
  const path = name.replace(/^<rootDir>\/?|^\//, '');
  return project.first(folder, [...ENDINGS.map((ending) => path + ending), `${path.replaceAll('.', '/')}.py`]);
}

/** An import at the top level, under no condition: its dots, its module and its names. */
const PYTHON_IMPORT = /^from +(\.*)([\w.]*) +import\b *(\([^)]*\)|(?:.*\\\n)*.*)/gm;
const AUTOUSE_FIXTURE = /\bautouse\s*=\s*True\b.*?\bdef (\w+)/gs;

/** Whether importing `names` from a module makes pytest see all its autouse fixtures. `*` also brings its hooks. */
function actsAsPlugin(module: string, names: readonly string[]): boolean {
  const fixtures = [...module.matchAll(AUTOUSE_FIXTURE)].map(([, name = '']) => name);
  if (!names.includes('*')) return fixtures.length > 0 && fixtures.every((name) => names.includes(name));
  const exported = /^__all__\b[^=\n]*=\s*[[(][^\])]*/m.exec(module)?.[0].match(/\w+/g);
  const isExported = (name: string): boolean => exported?.includes(name) ?? !name.startsWith('_');
  return module.includes('pytest') && fixtures.every(isExported);
}

/** The modules whose fixtures a Python file takes in by `from … import`. A plain `import` brings none. */
async function importedPlugins(project: Project, file: string, code: string): Promise<string[]> {
  const found: string[] = [];
  for (const [, dots = '', module = '', names = ''] of code.matchAll(PYTHON_IMPORT)) {
    const path = module.replaceAll('.', '/');
    const roots = dots ? [resolved(file, '../'.repeat(dots.length))] : [...foldersAbove(file).toReversed(), 'src'];
    const places = roots.flatMap((root) => [resolved(root, `${path}.py`), resolved(root, `./${path}/__init__.py`)]);
    const imported = await project.first('', places);
    const text = imported && (await project.textIfSmall(imported));
    if (imported && text && actsAsPlugin(text, names.match(/\w+|\*/g) ?? [])) found.push(imported);
  }
  return found;
}

const importsOf = memoizedByName(async (project: Project, file: string): Promise<string[]> => {
  const text = (await project.text(file)) ?? '';
  if (!file.endsWith('.py')) {
    const relative = text.match(/(?<=(?:require\(|import\(?|from) ?["'])\.[^"'\n]+/g) ?? [];
    const found = await Promise.all(relative.map((name) => moduleFile(project, folderOf(file), name)));
    return found.filter((path) => path !== undefined);
  }
  const code = text.replace(/#.*/g, '');
  const names = /^pytest_plugins\s*=\s*[[(]?[^\])=]*/m.exec(code)?.[0].match(/(?<=["'])[\w.]+(?=["'])/g) ?? [];
  const plugins = await Promise.all(
    [folderOf(file), ''].flatMap((folder) => names.map((name) => moduleFile(project, folder, name))),
  );
  return [...plugins.filter((path) => path !== undefined), ...(await importedPlugins(project, file, code))];
});

/**
 * `file`, and the modules that it imports by a relative path or as pytest plugins. Plugins and test helpers are
 * followed on to their own plugins and helpers. The code under test is not.
 */
export async function withImports(project: Project, file: string): Promise<string[]> {
  const isSupport = (path: string): boolean => path.endsWith('.py') || (project.isTestFile(path) && CODE.test(path));
  const found = new Set([file, ...(await importsOf(project, file))]);
  for (const path of found) {
    if (isSupport(path)) for (const next of (await importsOf(project, path)).filter(isSupport)) found.add(next);
  }
  return [...found];
}
