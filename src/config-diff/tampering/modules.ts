// The repository's own modules, as settings and other modules name them.
import { memoizedByName } from '../cache.ts';
import { ROOT_PLACEHOLDER } from '../path-names.ts';
import type { Project } from '../project.ts';
import { setupCodeFor } from './tricks.ts';

/** Returns the file that `name` stands for, as seen from `folder`. */
export function moduleFile(project: Project, folder: string, name: string): Promise<string | undefined> {
  const path = name.replace(ROOT_PLACEHOLDER, '').replace(/^\//, '');
  const candidates = project.tools.all('moduleResolvers').flatMap((pathsOf) => pathsOf(path));
  return project.first(folder, [path, ...candidates]);
}

const importsOf = memoizedByName(async (project: Project, file: string): Promise<string[]> => {
  const found = setupCodeFor(project.tools, file).map((code) => code.importsOf?.(project, file) ?? []);
  return (await Promise.all(found)).flat();
});

/** `file`, and the modules that it imports. Plugins and test helpers are followed further. The code under test is not. */
export async function withImports(project: Project, file: string): Promise<string[]> {
  const supportsTests = (path: string): boolean =>
    project.tools.all('setupCode').some((code) => code.files.test(path) && code.supportsTests?.(project, path));
  const found = new Set([file, ...(await importsOf(project, file))]);
  // A loop over a `Set` also visits what is added during the loop.
  for (const path of found) {
    if (!supportsTests(path)) continue;
    for (const next of (await importsOf(project, path)).filter(supportsTests)) found.add(next);
  }
  return [...found];
}
