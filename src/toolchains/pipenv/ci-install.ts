import type { CiInstall } from '../ci-install.ts';
import { fromPipx, IN_NEW_VENV, PYTHON_RUNTIME } from '../python/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: PYTHON_RUNTIME,
  program: fromPipx('pipenv'),
  commands: ({ has }) => (has('Pipfile') ? [...IN_NEW_VENV, 'pipenv install --dev'] : undefined),
};
