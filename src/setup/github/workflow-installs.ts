// The workflow's steps that install a project's dependencies.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { testedProjects } from '../../execution/projects.ts';
import { readText } from '../../system/files.ts';
import type { CiInstall, CiProject, CiRuntime } from '../../toolchains/ci-install.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';

interface Project extends CiProject {
  /** From the repository's root. */
  readonly folder: string;
}

/** A path as a YAML value. GitHub would evaluate `${{` even in quotes, so that is written as an expression's text. */
function yamlPath(path: string): string {
  if (/^[A-Za-z._][\w./-]*$/.test(path)) return path;
  return JSON.stringify(path.replace(/\$\{\{/g, (start) => `${start} '${start}' }}`));
}

function runStep({ folder }: Project, lines: readonly string[]): string {
  if (lines.length === 0) return '';
  const script = lines.length === 1 ? `${lines[0]}\n` : `|\n${lines.map((line) => `    ${line}\n`).join('')}`;
  const where = folder === '.' ? '' : `  working-directory: ${yamlPath(folder)}\n`;
  return `- run: ${script}${where}`;
}

function setupStep({ folder, has }: Project, { name, versionFiles }: CiRuntime): string {
  const file = versionFiles.find(has);
  if (!file) return '';
  return `- uses: actions/setup-${name}@v6\n  with:\n    ${name}-version-file: ${yamlPath(posix.join(folder, file))}\n`;
}

function runtimeSteps(project: Project, runtime: CiRuntime, installs: readonly CiInstall[]): string {
  const offers = installs.filter((install) => install.runtime === runtime).map(({ commands }) => commands(project));
  const commands = offers.findLast((lines) => lines !== undefined) ?? [];
  return setupStep(project, runtime) + runStep(project, [...commands, ...(runtime.afterInstall ?? [])]);
}

function projectIn(root: string, folder: string, testCommand = ''): Project {
  return {
    folder,
    testCommand,
    has: (file) => existsSync(join(root, folder, file)),
    read: (file) => readText(join(root, folder, file)) ?? '',
  };
}

export async function installSteps(root: string): Promise<string> {
  const installs = await Promise.all(TOOLCHAINS.flatMap(({ ciInstall }) => ciInstall?.() ?? []));
  const runtimes = [...new Set(installs.map(({ runtime }) => runtime))];
  const tested = testedProjects(root, TOOLCHAINS);
  const top = projectIn(root, '.', tested.find(({ folder }) => folder === '.')?.command);
  const below = tested
    .filter(({ folder }) => folder !== '.')
    .map(({ folder, command }) => projectIn(root, folder, command));

  const needs = (project: Project, runtime: CiRuntime): boolean => {
    if (project !== top && runtime.isWorkspace?.(top)) return false;
    return runtime.isUsedBy?.(project) ?? true;
  };
  const stepsOf = (project: Project): string[] =>
    runtimes.filter((runtime) => needs(project, runtime)).map((runtime) => runtimeSteps(project, runtime, installs));
  return [top, ...below].flatMap(stepsOf).join('');
}
