// The ignored `vendor` folder of Composer, Bundler, Go or Deno.

import { basename, join } from 'node:path';
import { type DependencySharing, freeIgnoredPaths, hasIgnoredFolder } from '../../execution/dependency-sharing.ts';
import { isFolder, type MirrorPlan, mirror } from '../../execution/mirror.ts';
import type { ToolExecution } from '../../execution/tools.ts';

/** Composer's autoloader finds the project's classes from its own place, and Deno rewrites its manifest. */
const plan: MirrorPlan = (path) => (/^(autoload\.php|bin|composer|manifest\.json)(\/|$)/.test(path) ? 'open' : 'link');

const DEPENDENCIES: DependencySharing = {
  isInstalledIn: (tree) => hasIgnoredFolder(tree, 'vendor'),
  prepare(sharing) {
    for (const path of freeIgnoredPaths(sharing, (one) => basename(one) === 'vendor')) {
      if (isFolder(join(sharing.sourceRoot, path)))
        mirror(join(sharing.sourceRoot, path), join(sharing.checkout, path), plan, sharing);
    }
    return {};
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
