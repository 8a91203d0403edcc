import type { CiInstall } from '../ci-install.ts';
import { fromPipx, IN_NEW_VENV, PYTHON_RUNTIME } from '../python/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: PYTHON_RUNTIME,
  program: fromPipx('pdm'),
  commands: ({ has, starts }) => (has('pdm.lock') || starts('pdm') ? [...IN_NEW_VENV, 'pdm install'] : undefined),
};
