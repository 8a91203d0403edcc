// The workflow's steps that provide what the policy's commands need.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { commandFromRoot, testedProjects } from '../../execution/projects.ts';
import { listSome } from '../../model/text.ts';
import { isTextFilter, SHELLS } from '../../shell/programs.ts';
import { readTextWithin } from '../../system/files.ts';
import type { CiInstall, CiProject, CiRuntime, CiSetup } from '../../toolchains/ci-install.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';
import { type Started, startedPrograms } from './started-programs.ts';

interface Project extends CiProject {
  /** From the repository's root. */
  readonly folder: string;
}

export interface Installs {
  /** As YAML. */
  readonly steps: string;
  /** What the user may have to add. */
  readonly advice: readonly string[];
}

/** On GitHub's Ubuntu runners, besides the shells and what the toolchains name. */
const ON_RUNNER = new Set([
  ...['cp', 'curl', 'diff', 'docker', 'echo', 'env', 'false', 'find', 'git', 'jq', 'ln', 'ls', 'mkdir', 'mv', 'printf'],
  ...['rm', 'sleep', 'sudo', 'tar', 'test', 'time', 'timeout', 'touch', 'true', 'xargs', 'xvfb-run'],
  ...['cc', 'clang', 'cmake', 'ctest', 'g++', 'gcc', 'perl', 'pwsh'],
]);

/** A YAML value. GitHub would evaluate `${{` even in quotes, so that is written as an expression's text. */
function yamlValue(text: string): string {
  if (/^[\w.][\w./-]*$/.test(text) && !/^\d+\.\d*$/.test(text)) return text;
  return JSON.stringify(text.replace(/\$\{\{/g, (start) => `${start} '${start}' }}`));
}

function runStep({ folder }: Project, lines: readonly string[]): string {
  if (lines.length === 0) return '';
  const script = lines.length === 1 ? `${lines[0]}\n` : `|\n${lines.map((line) => `    ${line}\n`).join('')}`;
  const where = folder === '.' ? '' : `  working-directory: ${yamlValue(folder)}\n`;
  return `- run: ${script}${where}`;
}

function setupStep({ folder }: Project, { uses, inputs }: CiSetup): string {
  const lines = Object.entries(inputs).map(
    ([name, value]) => `    ${name}: ${yamlValue(name.endsWith('-file') ? posix.join(folder, value) : value)}\n`,
  );
  return `- uses: ${uses}\n  with:\n${lines.join('')}`;
}

function projectIn(root: string, folder: string, started: readonly Started[] = []): Project {
  return {
    folder,
    starts: (...programs) => started.some((one) => one.folder === folder && programs.includes(one.name)),
    has: (file) => existsSync(join(root, folder, file)),
    read: (file) => readTextWithin(root, posix.join(folder, file)) ?? '',
  };
}

function isProvided({ name }: Started, project: Project, installs: readonly CiInstall[]): boolean {
  if (ON_RUNNER.has(name) || SHELLS.has(name) || isTextFilter(name)) return true;
  return installs.some(({ program, provides }) => program?.names.includes(name) || provides?.(project, name));
}

/** `commands` are the policy's. The commands that a contract would get by default count too. */
export async function installSteps(root: string, commands: readonly string[] = []): Promise<Installs> {
  const installs = await Promise.all(TOOLCHAINS.flatMap(({ ciInstall }) => ciInstall?.() ?? []));
  const startedBy = (lines: readonly string[]): Started[] =>
    startedPrograms(lines, installs, (folder) => projectIn(root, folder));
  const started = startedBy([...commands, ...testedProjects(root, TOOLCHAINS).map(commandFromRoot)]);
  const top = projectIn(root, '.', started);
  const folders = new Set(started.map(({ folder }) => folder).filter((folder) => !/^(\.$|\.\.|\/)/.test(folder)));
  const projects = [top, ...[...folders].map((folder) => projectIn(root, folder, started))];

  const runtimes = [...new Set(installs.flatMap(({ runtime }) => runtime ?? []))];
  const needs = (project: Project, runtime: CiRuntime): boolean =>
    runtime.isUsedBy(project) && (project === top || !runtime.isWorkspace?.(top));
  const steps = new Set<string>();
  const advice = new Set<string>();
  const programLines = new Set<string>();
  for (const project of projects) {
    const dependencies = runtimes
      .filter((runtime) => needs(project, runtime))
      .map((runtime) => {
        const setup = runtime.setup(project);
        if (setup) steps.add(setupStep(project, setup));
        else if (runtime.withoutSetup) advice.add(runtime.withoutSetup);
        const offers = installs.filter((one) => one.runtime === runtime).map((one) => one.commands?.(project));
        return offers.findLast((lines) => lines !== undefined) ?? [];
      });
    const installers = startedBy(dependencies.flat()).map(({ name }) => name);
    const lacking = installs
      .flatMap(({ program }) => program ?? [])
      .filter(({ names }) => project.starts(...names) || names.some((name) => installers.includes(name)))
      .map(({ install }) => install(project))
      .filter((line) => !programLines.has(line) && programLines.add(line));
    for (const lines of [lacking, ...dependencies]) steps.add(runStep(project, lines));
  }

  const unknown = started.filter(
    (one) => one.needsPath && !isProvided(one, projectIn(root, one.folder, started), installs),
  );
  const names = [...new Set(unknown.map(({ name }) => `\`${name}\``))];
  if (names.length > 0)
    advice.add(`The workflow does not install ${listSome(names)}. Add a step for that before the gate's.`);
  return { steps: [...steps].join(''), advice: [...advice] };
}
