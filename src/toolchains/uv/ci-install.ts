import type { CiInstall } from '../ci-install.ts';
import { PYTHON_RUNTIME, testDependencies, VENV } from '../python/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: PYTHON_RUNTIME,
  commands(project) {
    if (!project.has('uv.lock')) return undefined;
    const { group, extra } = testDependencies(project);
    const words = [`UV_PROJECT_ENVIRONMENT=${VENV} pipx run uv sync --frozen`];
    if (group) words.push(`--group ${group}`);
    if (extra) words.push(`--extra ${extra}`);
    return [words.join(' ')];
  },
};
