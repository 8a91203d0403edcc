import { namesIn } from '../system/files.ts';
import { TOOLCHAINS } from '../toolchains/index.ts';

export function installFolders(root: string): string[] {
  return TOOLCHAINS.flatMap((tool) => tool.installFolders?.(root) ?? []);
}

/** The names of a project's installed packages. To install one can mend a failure without changing the tree. */
export function installedPackages(root: string): string[] {
  const names = installFolders(root).flatMap(namesIn);
  // Running the tests leaves caches there.
  return names.filter((name) => !/^(\.|__pycache__)/.test(name));
}
