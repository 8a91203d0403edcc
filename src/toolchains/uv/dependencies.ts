// `uv run` first installs the project into its environment. That would tie the user's environment to the checkout.
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { type DependencySharing, foldersWith, type Loan, type Prepared } from '../../execution/dependency-sharing.ts';
import { pathInCheckout } from '../../execution/mirror.ts';
import { isVacant } from '../../system/files.ts';
import { isVenv, lendVenv, venvsOf } from '../python/venv.ts';

const NO_SYNC = { UV_NO_SYNC: '1' };

/** For UV_PROJECT_ENVIRONMENT with a full path, which is the same environment from any folder. */
function lendFixedEnvironment(loan: Loan, venv: string): Prepared {
  const borrowed = pathInCheckout(loan, venv);
  if (borrowed && isVenv(borrowed)) return { env: { ...NO_SYNC, UV_PROJECT_ENVIRONMENT: borrowed } };
  const path = join(loan.aside, 'uv');
  if (!existsSync(venv)) return { env: { UV_PROJECT_ENVIRONMENT: path } };
  // Container images often name the system's Python here.
  if (!isVenv(venv)) return { env: NO_SYNC };
  lendVenv(loan, venv, path);
  return { env: { ...NO_SYNC, UV_PROJECT_ENVIRONMENT: path } };
}

export const uv: DependencySharing = {
  localFiles: /^uv\.(toml|lock)$/,
  prepare(loan, { UV_PROJECT_ENVIRONMENT: venv }) {
    const projects = foldersWith(loan, 'pyproject.toml');
    if (venv && isAbsolute(venv) && projects.length > 0) return lendFixedEnvironment(loan, venv);
    // One that lies deeper in an ignored folder has not been borrowed yet.
    const hidden = (venv ? projects.map((project) => join(project, venv)) : []).filter(
      (path) => isVenv(join(loan.lender, path)) && isVacant(loan.checkout, path),
    );
    for (const path of hidden) lendVenv(loan, join(loan.lender, path), join(loan.checkout, path));
    const hasBorrowed = hidden.length > 0 || venvsOf(loan).some((path) => isVenv(join(loan.checkout, path)));
    return hasBorrowed ? { env: NO_SYNC } : {};
  },
};
