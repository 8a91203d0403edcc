// The plugins that a project makes pytest load for all its tests.
import { dig, tableAt, texts } from '../../config-diff/formats/data.ts';
import { folderOf, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';

const TOP_CONFTESTS = ['conftest.py', 'tests/conftest.py', 'test/conftest.py'];
/** The module in `-p cart.plugin`. */
const PLUGIN_FLAG = /(?<=(?:^|\s)-p\s*)[\w.]+(?![\w.:])/g;

/** Returns the file of a module in the project at `folder`. An entry point may name an object in it, after a colon. */
export function pluginFile(project: Project, folder: string, module: string): Promise<string | undefined> {
  const path = module.replace(/:.*/, '').replaceAll('.', '/');
  const places = [path, resolved('src', path)].flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]);
  return project.first(folder, places);
}

/** The modules that a pyproject.toml lists as entry points for pytest. */
export async function entryPointsIn(project: Project, manifest: string): Promise<string[]> {
  return texts(Object.values(tableAt(await project.data(manifest), 'project', 'entry-points', 'pytest11')));
}

export async function filesOfEntryPoints(project: Project, manifest: string): Promise<string[]> {
  const modules = await entryPointsIn(project, manifest);
  const files = await Promise.all(modules.map((module) => pluginFile(project, folderOf(manifest), module)));
  return files.filter((file) => file !== undefined);
}

/** A conftest.py counts only if no test lies outside its folder. */
async function topConftests(project: Project): Promise<string[]> {
  const tests = (await project.paths()).filter((path) => path.endsWith('.py') && project.isTestFile(path));
  const holdsAll = (conftest: string): boolean =>
    tests.every((test) => test === 'conftest.py' || test.startsWith(conftest.replace('conftest.py', '')));
  const found = await Promise.all(TOP_CONFTESTS.filter(holdsAll).map((path) => project.first('', [path])));
  return found.filter((file) => file !== undefined);
}

export async function pluginsForAllTests(project: Project): Promise<string[]> {
  const settings = dig(await project.data('pyproject.toml'), 'tool', 'pytest');
  const tables = [settings, dig(settings, 'ini_options'), dig(await project.data('pytest.ini'), 'pytest')];
  const named = texts(tables, 'addopts').join(' ').match(PLUGIN_FLAG) ?? [];
  const files = await Promise.all(named.map((module) => pluginFile(project, '', module)));
  return [
    ...files.filter((file) => file !== undefined),
    ...(await filesOfEntryPoints(project, 'pyproject.toml')),
    ...(await topConftests(project)),
  ];
}
