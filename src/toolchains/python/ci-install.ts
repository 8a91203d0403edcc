// Installs a Python project with pip, into a virtual environment outside the checkout.
import { parse as parseToml } from 'smol-toml';
import { tableAt } from '../../config-diff/formats/data.ts';
import type { CiInstall, CiProject, CiRuntime } from '../ci-install.ts';

export const VENV = '"$RUNNER_TEMP/venv"';
export const CREATE_VENV = `python3 -m venv ${VENV} && . ${VENV}/bin/activate`;

/** What projects call the dependencies of their tests. */
const TEST_GROUP_NAMES = ['test', 'tests', 'testing', 'dev'];
const REQUIREMENT_FILES = [
  'requirements.txt',
  ...TEST_GROUP_NAMES.flatMap((name) => [
    `requirements-${name}.txt`,
    `${name}-requirements.txt`,
    `requirements/${name}.txt`,
  ]),
];

export const PYTHON_RUNTIME: CiRuntime = {
  name: 'python',
  versionFiles: ['.python-version'],
  isUsedBy: ({ testCommand }) => testCommand.endsWith('pytest'),
  afterInstall: [`echo ${VENV}/bin >> "$GITHUB_PATH"`],
};

function readPyproject({ read }: CiProject): Record<string, unknown> {
  try {
    return parseToml(read('pyproject.toml'));
  } catch {
    return {}; // The installer will say what is wrong with it.
  }
}

/** The dependency group and the extra of pyproject.toml that hold what the tests need. */
export function testDependencies(project: CiProject): { group?: string; extra?: string } {
  const settings = readPyproject(project);
  const nameIn = (...table: string[]): string | undefined =>
    TEST_GROUP_NAMES.find((name) => tableAt(settings, ...table)[name]);
  return { group: nameIn('dependency-groups'), extra: nameIn('project', 'optional-dependencies') };
}

function isPackage(project: CiProject): boolean {
  const settings = readPyproject(project);
  return project.has('setup.py') || 'project' in settings || 'build-system' in settings;
}

export const CI_INSTALL: CiInstall = {
  runtime: PYTHON_RUNTIME,
  commands(project) {
    const { group, extra } = testDependencies(project);
    const words = ['pip install pytest', ...REQUIREMENT_FILES.filter(project.has).map((file) => `-r ${file}`)];
    if (group) words.push(`--group ${group}`);
    // A plain install would put a second copy of the code in front of the judged one.
    if (isPackage(project)) words.push(extra ? `-e '.[${extra}]'` : '-e .');
    // Only a recent pip knows `--group`.
    const upgrade = group ? ['pip install --upgrade pip'] : [];
    return [CREATE_VENV, ...upgrade, words.join(' ')];
  },
};
