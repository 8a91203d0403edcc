import type { CiInstall } from '../ci-install.ts';
import { CREATE_VENV, PYTHON_RUNTIME } from '../python/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: PYTHON_RUNTIME,
  commands: ({ has }) => (has('poetry.lock') ? [CREATE_VENV, 'pipx run poetry install --all-groups'] : undefined),
};
