// Bundler's settings for one project, and the gems that they put inside it.

import { join } from 'node:path';
import { type DependencySharing, freeIgnoredPaths } from '../../execution/dependency-sharing.ts';
import { isFolder, type MirrorPlan, mirror } from '../../execution/mirror.ts';
import type { ToolExecution } from '../../execution/tools.ts';

/** A `vendor` that git ignores as a whole is borrowed as that of any other tool is. */
const OWN_FOLDER = /(^|\/)(\.bundle|vendor\/bundle)$/;

/** `bundle config` writes to its file, so that is a copy. */
const plan: MirrorPlan = (path) => (path === 'config' ? 'open' : 'link');

const DEPENDENCIES: DependencySharing = {
  localFiles: /^(Gemfile\.lock|gems\.locked)$/,
  isInstalledIn: ({ ignored }) => ignored.some((path) => OWN_FOLDER.test(path)),
  prepare(sharing) {
    for (const path of freeIgnoredPaths(sharing, (one) => OWN_FOLDER.test(one))) {
      const folder = join(sharing.sourceRoot, path);
      if (isFolder(folder)) mirror(folder, join(sharing.checkout, path), plan, sharing);
    }
    return {};
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
