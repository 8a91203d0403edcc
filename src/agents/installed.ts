import { join } from 'node:path';
import { namesIn } from '../system/files.ts';

/** The names of a project's installed packages. To install one can mend a failure without changing the tree. */
export function installedPackages(root: string): string[] {
  const sites = ['.venv', 'venv'].flatMap((venv) =>
    namesIn(join(root, venv, 'lib')).map((python) => join(venv, 'lib', python, 'site-packages')),
  );
  const names = ['node_modules', 'vendor', ...sites].flatMap((folder) => namesIn(join(root, folder)));
  // Running the tests leaves caches there.
  return names.filter((name) => !/^(\.|__pycache__)/.test(name));
}
