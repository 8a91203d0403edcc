// PDM finds a project's environment through .pdm-python, an ignored file with the interpreter's full path.

import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import {
  type DependencySharing,
  foldersWith,
  type ProjectEnvironment,
  type SharingContext,
} from '../../execution/dependency-sharing.ts';
import { mirror, pathInCheckout } from '../../execution/mirror.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { isFreePath, readText } from '../../system/files.ts';
import { isVenv, shareVenv } from '../python/venv.ts';

const SAVED_INTERPRETER = '.pdm-python';
/** Where PDM installs when it is told to use no virtual environment. */
const PACKAGES = '__pypackages__';

/** `spare` is the place for an environment that lies outside the project. */
function shareInterpreter(sharing: SharingContext, project: string, spare: string): ProjectEnvironment[] {
  const path = join(project, SAVED_INTERPRETER);
  const saved = sharing.originals.map((original) => readText(join(original, path))?.trim()).find(Boolean);
  if (!saved || !isFreePath(sharing.checkout, path)) return [];
  const save = (interpreter: string): void => writeFileSync(join(sharing.checkout, path), interpreter);
  const [borrowed, venv] = [pathInCheckout(sharing, saved), dirname(dirname(saved))];
  if (borrowed && existsSync(borrowed)) {
    save(borrowed);
    return [];
  }
  if (!isVenv(venv)) {
    save(saved);
    return [];
  }
  shareVenv(sharing, venv, spare);
  save(join(spare, relative(venv, saved)));
  return [{ path: spare, project }];
}

function lendPackages(sharing: SharingContext, project: string): void {
  const path = join(project, PACKAGES);
  const from = sharing.originals.map((original) => join(original, path)).find(existsSync);
  if (!from || !isFreePath(sharing.checkout, path)) return;
  mirror(
    from,
    join(sharing.checkout, path),
    (entry) => (/\.pth$|\/bin\//.test(entry) ? 'rewrite' : 'link-files'),
    sharing,
  );
}

const DEPENDENCIES: DependencySharing = {
  localFiles: /^(\.?pdm\.toml|pdm\.lock)$/,
  prepare(sharing) {
    const projects = foldersWith(sharing, 'pyproject.toml');
    if (projects.length === 0) return {};
    for (const project of projects) lendPackages(sharing, project);
    return {
      // An environment that PDM has to create must not land in the user's folder of environments.
      env: { PDM_VENV_IN_PROJECT: 'true' },
      environments: projects.flatMap((project, index) =>
        shareInterpreter(sharing, project, join(sharing.scratchFolder, 'pdm', `${index}`)),
      ),
    };
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
