// Installs a Python project with pip, into a virtual environment outside the checkout.
import { parse as parseToml } from 'smol-toml';
import { tableAt } from '../../config-diff/formats/data.ts';
import {
  type CiInstall,
  type CiProgram,
  type CiProject,
  type CiRuntime,
  setupFromFile,
  toolVersionsWith,
} from '../ci-install.ts';

/** Later lines of the step use the environment, and so do later steps. */
export const IN_NEW_VENV = [
  'python3 -m venv "$RUNNER_TEMP/venv" && . "$RUNNER_TEMP/venv/bin/activate"',
  'echo "$VIRTUAL_ENV/bin" >> "$GITHUB_PATH" && echo "VIRTUAL_ENV=$VIRTUAL_ENV" >> "$GITHUB_ENV"',
];
export const USE_OWN_VENV = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';

const INTERPRETER = /^(python[\d.]*|pip3?|pipx)$/;
/** A command that starts one of these runs in the project's environment. */
const NEEDS_ENVIRONMENT = [
  'python',
  'python3',
  'pytest',
  'py.test',
  'coverage',
  'uv',
  'poetry',
  'pdm',
  'pipenv',
  'poe',
];
/** These make environments of their own, with the Python that they find. */
const NEEDS_PYTHON = ['tox', 'nox', 'hatch'];

export function fromPipx(name: string): CiProgram {
  return { names: [name], install: () => `pipx install ${name}` };
}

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
  isUsedBy: ({ starts }) => starts(...NEEDS_ENVIRONMENT, ...NEEDS_PYTHON),
  setup: (project) => setupFromFile('python', 6, ['.python-version', ...toolVersionsWith(project, 'python')])(project),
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
  provides: ({ read }, program) =>
    INTERPRETER.test(program) ||
    program === 'pytest' ||
    ['pyproject.toml', ...REQUIREMENT_FILES].some((file) =>
      read(file)
        .split(/[^\w-]+/)
        .includes(program),
    ),
  commands(project) {
    if (!project.starts(...NEEDS_ENVIRONMENT)) return undefined;
    const { group, extra } = testDependencies(project);
    const words = [
      ...['pytest', 'coverage'].filter((name) => project.starts(name)),
      ...REQUIREMENT_FILES.filter(project.has).map((file) => `-r ${file}`),
    ];
    if (group) words.push(`--group ${group}`);
    // A plain install would put a second copy of the code in front of the judged one.
    if (isPackage(project)) words.push(extra ? `-e '.[${extra}]'` : '-e .');
    // Only a recent pip knows `--group`.
    const upgrade = group ? ['pip install --upgrade pip'] : [];
    return words.length > 0 ? [...IN_NEW_VENV, ...upgrade, `pip install ${words.join(' ')}`] : [];
  },
};
