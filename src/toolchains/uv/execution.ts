// `uv run` first installs the project into its environment. That would tie the user's environment to the checkout.

import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import {
  type DependencySharing,
  foldersWith,
  type Prepared,
  type SharingContext,
} from '../../execution/dependency-sharing.ts';
import { pathInCheckout } from '../../execution/mirror.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { isFreePath } from '../../system/files.ts';
import { isVenv, shareVenv, venvsOf } from '../python/venv.ts';

const NO_SYNC = { UV_NO_SYNC: '1' };

/** For UV_PROJECT_ENVIRONMENT with a full path, which is the same environment from any folder. */
function shareFixedEnvironment(sharing: SharingContext, venv: string): Prepared {
  const borrowed = pathInCheckout(sharing, venv);
  if (borrowed && isVenv(borrowed)) return { env: { ...NO_SYNC, UV_PROJECT_ENVIRONMENT: borrowed } };
  const path = join(sharing.scratchFolder, 'uv');
  if (!existsSync(venv)) return { env: { UV_PROJECT_ENVIRONMENT: path } };
  // Container images often name the system's Python here.
  if (!isVenv(venv)) return { env: NO_SYNC };
  shareVenv(sharing, venv, path);
  return { env: { ...NO_SYNC, UV_PROJECT_ENVIRONMENT: path } };
}

const DEPENDENCIES: DependencySharing = {
  variablesNotForSetup: ['UV_NO_SYNC'],
  localFiles: /^uv\.(toml|lock)$/,
  prepare(sharing, { UV_PROJECT_ENVIRONMENT: venv }) {
    const projects = foldersWith(sharing, 'pyproject.toml');
    if (venv && isAbsolute(venv) && projects.length > 0) return shareFixedEnvironment(sharing, venv);
    // One that lies deeper in an ignored folder has not been borrowed yet.
    const hidden = (venv ? projects.map((project) => join(project, venv)) : []).filter(
      (path) => isVenv(join(sharing.sourceRoot, path)) && isFreePath(sharing.checkout, path),
    );
    for (const path of hidden) shareVenv(sharing, join(sharing.sourceRoot, path), join(sharing.checkout, path));
    const hasBorrowed = hidden.length > 0 || venvsOf(sharing).some((path) => isVenv(join(sharing.checkout, path)));
    return hasBorrowed ? { env: NO_SYNC } : {};
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES, isolation: { prepare: () => NO_SYNC } };
