import type { CiInstall } from '../ci-install.ts';
import { fromPipx, IN_NEW_VENV, PYTHON_RUNTIME } from '../python/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: PYTHON_RUNTIME,
  program: fromPipx('poetry'),
  commands: ({ has, starts }) =>
    has('poetry.lock') || starts('poetry') ? [...IN_NEW_VENV, 'poetry install --all-groups'] : undefined,
};
