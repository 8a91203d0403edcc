// A conda environment has its own path written into it and cannot be moved. `pixi run` installs a new one in the
// checkout, from the packages in its cache.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'smol-toml';
import { type DependencySharing, foldersWith } from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { isFreePath } from '../../system/files.ts';
import { readToml } from '../user-settings.ts';

const LOCAL_CONFIG = '.pixi/config.toml';

const DEPENDENCIES: DependencySharing = {
  localFiles: /^pixi\.lock$/,
  prepare(sharing) {
    const { checkout, current } = sharing;
    const known = { files: [...sharing.files, ...current.ignored] };
    const configs = foldersWith(known, 'pixi.toml', 'pixi.lock').map((project) => join(project, LOCAL_CONFIG));
    for (const path of configs.filter((one) => isFreePath(checkout, one))) {
      // A detached environment would stay in the user's cache for good.
      const config = { ...readToml(join(current.sourceRoot, path)), 'detached-environments': false };
      mkdirSync(dirname(join(checkout, path)), { recursive: true });
      writeFileSync(join(checkout, path), stringify(config));
    }
    // Inside `pixi shell`, these lead pixi back to the user's project.
    return configs.length > 0 ? { env: { PIXI_PROJECT_MANIFEST: undefined, PIXI_IN_SHELL: undefined } } : {};
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
