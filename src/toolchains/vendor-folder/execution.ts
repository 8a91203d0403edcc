// The ignored `vendor` folder of Composer, Bundler, Go or Deno.

import { basename, join } from 'node:path';
import { type DependencySharing, freeIgnoredPaths, hasIgnoredFolder } from '../../execution/dependency-sharing.ts';
import { isFolder, type MirrorPlan, mirror } from '../../execution/mirror.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { programsIn } from '../composer/programs.ts';

/** Composer's autoloader finds the project's classes from its own place, and Deno rewrites its manifest. */
const COPIED = /^(autoload\.php|bin|composer|manifest\.json)(\/|$)/;

function planFor(vendor: string): MirrorPlan {
  const programs = programsIn(vendor);
  const leadsToProgram = (path: string): boolean => programs.some((program) => `${program}/`.startsWith(`${path}/`));
  return (path) => (COPIED.test(path) || leadsToProgram(path) ? 'open' : 'link');
}

const DEPENDENCIES: DependencySharing = {
  isInstalledIn: (tree) => hasIgnoredFolder(tree, 'vendor'),
  prepare(sharing) {
    for (const path of freeIgnoredPaths(sharing, (one) => basename(one) === 'vendor')) {
      const vendor = join(sharing.sourceRoot, path);
      if (isFolder(vendor)) mirror(vendor, join(sharing.checkout, path), planFor(vendor), sharing);
    }
    return {};
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
