// Finds the settings that a JavaScript linter inherits, if the repository holds them.
import { memoized } from '../../config-diff/cache.ts';
import { dig, texts } from '../../config-diff/formats/data.ts';
import { folderOf, nameOf, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';

/** The package and the path in `@scope/name/path` or `name/path`. */
const PACKAGE_AND_PATH = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/;

/** The repository's own packages: the path of each manifest, by the package's name. */
const manifestsByName = memoized(async (project: Project) => {
  const isOwn = (path: string): boolean =>
    nameOf(path) === 'package.json' && !project.tools.files.isInSampleProject(path);
  const manifests = (await project.paths()).filter(isOwn);
  const names = await Promise.all(manifests.map(async (path) => texts(await project.data(path), 'name')[0]));
  return new Map(manifests.map((path, index) => [names[index], path]));
});

async function pathsInPackage(project: Project, specifier: string): Promise<string[]> {
  const [, name, inner = ''] = PACKAGE_AND_PATH.exec(specifier) ?? [];
  const manifest = (await manifestsByName(project)).get(name);
  if (!name || !manifest) return [];
  const data = await project.data(manifest);
  const exported = dig(data, 'exports', inner ? `./${inner}` : '.');
  const main = inner ? [] : [...texts(data, 'exports'), ...texts(data, 'main')];
  return [...texts(exported), ...texts(exported, 'default'), ...main, inner].map((one) =>
    resolved(folderOf(manifest), one),
  );
}

/** The file that `specifier` stands for in `importer`: a relative path, or a package of the workspace. */
export async function inheritedFile(
  project: Project,
  importer: string,
  specifier: string,
  endings: readonly string[],
): Promise<string | undefined> {
  const isRelative = specifier.startsWith('.');
  const stems = isRelative ? [resolved(folderOf(importer), specifier)] : await pathsInPackage(project, specifier);
  return project.first(
    '',
    stems.flatMap((stem) => ['', ...endings].map((ending) => stem + ending)),
  );
}
