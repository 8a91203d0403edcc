// The workflow's steps that install a project's dependencies.
// Go, Cargo, Maven and Gradle are on GitHub's runners, and fetch what they need by themselves.

import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { testedProjects } from '../../execution/projects.ts';
import { readText } from '../../system/files.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';
import { valueAt } from '../files/yaml-entry.ts';

interface Project {
  /** From the repository's root. */
  readonly folder: string;
  has(file: string): boolean;
  read(file: string): string;
}

/** The copy that comes with Node is missing from new releases, and too old for the registry's keys in others. */
const COREPACK = 'npm install --global --force corepack && corepack enable';
const VENV = '"$RUNNER_TEMP/venv"';
const FOR_TESTS = ['test', 'tests', 'testing', 'dev'];
const REQUIREMENTS = [
  'requirements.txt',
  ...FOR_TESTS.flatMap((name) => [`requirements-${name}.txt`, `${name}-requirements.txt`, `requirements/${name}.txt`]),
];

/** A path as a YAML value. GitHub would evaluate `${{` even in quotes, so that is written as an expression's text. */
function yamlPath(path: string): string {
  if (/^[A-Za-z._][\w./-]*$/.test(path)) return path;
  return JSON.stringify(path.replace(/\$\{\{/g, (start) => `${start} '${start}' }}`));
}

function run({ folder }: Project, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const script = lines.length === 1 ? `${lines[0]}\n` : `|\n${lines.map((line) => `    ${line}\n`).join('')}`;
  return [`- run: ${script}${folder === '.' ? '' : `  working-directory: ${yamlPath(folder)}\n`}`];
}

function pinnedVersion({ folder, has }: Project, language: 'node' | 'python', files: readonly string[]): string[] {
  const file = files.find(has);
  if (!file) return [];
  const path = yamlPath(posix.join(folder, file));
  return [`- uses: actions/setup-${language}@v6\n  with:\n    ${language}-version-file: ${path}\n`];
}

function nodeInstall({ has, read }: Project): string[] {
  if (has('pnpm-lock.yaml')) return [COREPACK, 'pnpm install --frozen-lockfile'];
  if (has('yarn.lock')) return [COREPACK, 'yarn install --frozen-lockfile'];
  if (has('package-lock.json') || has('npm-shrinkwrap.json')) return ['npm ci'];
  return /"((dev)?dependencies|workspaces)"/i.test(read('package.json')) ? ['npm install'] : [];
}

function pyproject({ read }: Project): unknown {
  try {
    return parseToml(read('pyproject.toml'));
  } catch {
    return undefined; // The installer will say what is wrong with it.
  }
}

function pythonInstall(project: Project): string[] {
  const { has } = project;
  const settings = pyproject(project);
  const forTests = (...table: string[]): string | undefined =>
    FOR_TESTS.find((name) => valueAt(settings, [...table, name]));
  const [group, extra] = [forTests('dependency-groups'), forTests('project', 'optional-dependencies')];
  const words = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ');
  if (has('uv.lock')) {
    const sync = `UV_PROJECT_ENVIRONMENT=${VENV} pipx run uv sync --frozen`;
    return [words(sync, group && `--group ${group}`, extra && `--extra ${extra}`)];
  }
  const create = `python3 -m venv ${VENV} && . ${VENV}/bin/activate`;
  if (has('poetry.lock')) return [create, 'pipx run poetry install --all-groups'];
  const isPackage = has('setup.py') || ['project', 'build-system'].some((table) => valueAt(settings, [table]));
  return [
    create,
    ...(group ? ['pip install --upgrade pip'] : []),
    words(
      'pip install pytest',
      ...REQUIREMENTS.filter(has).map((file) => `-r ${file}`),
      group && `--group ${group}`,
      // A plain install would put a second copy of the code in front of the judged one.
      isPackage && (extra ? `-e '.[${extra}]'` : '-e .'),
    ),
  ];
}

function projectSteps(root: string, folder: string, testCommand = ''): string[] {
  const project: Project = {
    folder,
    has: (file) => existsSync(join(root, folder, file)),
    read: (file) => readText(join(root, folder, file)) ?? '',
  };
  const node = [...pinnedVersion(project, 'node', ['.nvmrc', '.node-version']), ...run(project, nodeInstall(project))];
  if (!testCommand.endsWith('pytest')) return node;
  const python = run(project, [...pythonInstall(project), `echo ${VENV}/bin >> "$GITHUB_PATH"`]);
  return [...node, ...pinnedVersion(project, 'python', ['.python-version']), ...python];
}

export function installSteps(root: string): string {
  const projects = testedProjects(root, TOOLCHAINS);
  const atRoot = projectSteps(root, '.', projects.find(({ folder }) => folder === '.')?.command);
  // A workspace's one install at the root serves all of its packages.
  const isWorkspace =
    existsSync(join(root, 'pnpm-workspace.yaml')) || /"workspaces"/.test(readText(join(root, 'package.json')) ?? '');
  const below = projects.filter(
    ({ folder, command }) => folder !== '.' && (!isWorkspace || command.endsWith('pytest')),
  );
  return [...atRoot, ...below.flatMap(({ folder, command }) => projectSteps(root, folder, command))].join('');
}
