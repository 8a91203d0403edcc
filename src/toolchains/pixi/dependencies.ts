// A conda environment has its own path written into it and cannot be moved. `pixi run` installs a new one in the
// checkout, from the packages in its cache.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'smol-toml';
import { type DependencySharing, foldersWith } from '../../execution/dependency-sharing.ts';
import { isVacant } from '../../system/files.ts';
import { readToml } from '../user-settings.ts';

const LOCAL_CONFIG = '.pixi/config.toml';

export const pixi: DependencySharing = {
  localFiles: /^pixi\.lock$/,
  prepare(loan) {
    const { checkout, current } = loan;
    const known = { files: [...loan.files, ...current.ignored] };
    const configs = foldersWith(known, 'pixi.toml', 'pixi.lock').map((project) => join(project, LOCAL_CONFIG));
    for (const path of configs.filter((one) => isVacant(checkout, one))) {
      // A detached environment would stay in the user's cache for good.
      const config = { ...readToml(join(current.lender, path)), 'detached-environments': false };
      mkdirSync(dirname(join(checkout, path)), { recursive: true });
      writeFileSync(join(checkout, path), stringify(config));
    }
    // Inside `pixi shell`, these lead pixi back to the user's project.
    return configs.length > 0 ? { env: { PIXI_PROJECT_MANIFEST: undefined, PIXI_IN_SHELL: undefined } } : {};
  },
};
