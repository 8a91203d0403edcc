import type { CiInstall } from '../ci-install.ts';
import { fromPipx, PYTHON_RUNTIME, testDependencies, USE_OWN_VENV } from '../python/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: PYTHON_RUNTIME,
  program: { ...fromPipx('uv'), names: ['uv', 'uvx'] },
  commands(project) {
    const { has, starts } = project;
    if (!has('uv.lock') && !(starts('uv') && has('pyproject.toml'))) return undefined;
    const { group, extra } = testDependencies(project);
    const words = [has('uv.lock') ? 'uv sync --frozen' : 'uv sync'];
    if (group) words.push(`--group ${group}`);
    if (extra) words.push(`--extra ${extra}`);
    return [words.join(' '), USE_OWN_VENV];
  },
};
