// The packages that a project depends on.
import { memoizedByName } from '../cache.ts';
import type { Comparison } from '../comparison.ts';
import type { DependencyTables } from '../config-patterns.ts';
import { dig, mapping } from '../formats/data.ts';
import { folderOf, nameOf, resolved } from '../path-names.ts';
import type { Project } from '../project.ts';

function manifestKinds({ tools }: Project): DependencyTables[] {
  return tools.files.patterns.flatMap(({ dependencies }) => dependencies ?? []);
}

export function isManifest(project: Project, path: string): boolean {
  return manifestKinds(project).some(({ file }) => file === nameOf(path));
}

/** Whether `folder` has a manifest of its own, which is a file that lists versions. */
export async function isPackage(project: Project, folder: string): Promise<boolean> {
  const paths = folder === '' ? [] : await project.paths(folder);
  return paths.some((path) => folderOf(path) === folder && project.tools.files.versionsIn(path) !== undefined);
}

/** The names and scopes of the packages that the manifests in `folder` depend on. */
const dependenciesIn = memoizedByName(async (project: Project, folder: string) => {
  const names: string[][] = [];
  for (const { file, tables } of manifestKinds(project)) {
    const manifest = await project.data(resolved(folder, file));
    names.push(tables.flatMap((key) => dig(manifest, key)).flatMap((table) => Object.keys(mapping(table))));
  }
  return new Set(names.flat().flatMap((name) => name.split(/[@/]/)));
});

/** Whether the change adds the package `name`, in `cwd` or at the root. */
export async function isNewPackage({ base, head }: Comparison, name: string, cwd: string): Promise<boolean> {
  const has = async (project: Project): Promise<boolean> =>
    (await dependenciesIn(project, cwd)).has(name) || (await dependenciesIn(project, '')).has(name);
  return !(await has(base)) && (await has(head));
}
