// PDM finds a project's environment through .pdm-python, an ignored file with the interpreter's full path.
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import {
  type DependencySharing,
  foldersWith,
  type Loan,
  type ProjectVenv,
} from '../../execution/dependency-sharing.ts';
import { mirror, pathInCheckout } from '../../execution/mirror.ts';
import { isVacant, readText } from '../../system/files.ts';
import { isVenv, lendVenv } from '../python/venv.ts';

const SAVED_INTERPRETER = '.pdm-python';
/** Where PDM installs when it is told to use no virtual environment. */
const PACKAGES = '__pypackages__';

/** `spare` is the place for an environment that lies outside the project. */
function lendInterpreter(loan: Loan, project: string, spare: string): ProjectVenv[] {
  const path = join(project, SAVED_INTERPRETER);
  const saved = loan.originals.map((original) => readText(join(original, path))?.trim()).find(Boolean);
  if (!saved || !isVacant(loan.checkout, path)) return [];
  const save = (interpreter: string): void => writeFileSync(join(loan.checkout, path), interpreter);
  const [borrowed, venv] = [pathInCheckout(loan, saved), dirname(dirname(saved))];
  if (borrowed && existsSync(borrowed)) {
    save(borrowed);
    return [];
  }
  if (!isVenv(venv)) {
    save(saved);
    return [];
  }
  lendVenv(loan, venv, spare);
  save(join(spare, relative(venv, saved)));
  return [{ path: spare, project }];
}

function lendPackages(loan: Loan, project: string): void {
  const path = join(project, PACKAGES);
  const from = loan.originals.map((original) => join(original, path)).find(existsSync);
  if (!from || !isVacant(loan.checkout, path)) return;
  mirror(from, join(loan.checkout, path), (entry) => (/\.pth$|\/bin\//.test(entry) ? 'rewrite' : 'link-files'), loan);
}

export const pdm: DependencySharing = {
  localFiles: /^(\.?pdm\.toml|pdm\.lock)$/,
  prepare(loan) {
    const projects = foldersWith(loan, 'pyproject.toml');
    if (projects.length === 0) return {};
    for (const project of projects) lendPackages(loan, project);
    return {
      // An environment that PDM has to create must not land in the user's folder of environments.
      env: { PDM_VENV_IN_PROJECT: 'true' },
      venvs: projects.flatMap((project, index) => lendInterpreter(loan, project, join(loan.aside, 'pdm', `${index}`))),
    };
  },
};
