// The programs that a project's commands start, also through its scripts and tasks.
import { posix } from 'node:path';
import { UNKNOWN } from '../../shell/command.ts';
import { programName, SHELLS } from '../../shell/programs.ts';
import { walkScript } from '../../shell/walk.ts';
import type { CiInstall, CiProject } from '../../toolchains/ci-install.ts';

export interface Started {
  readonly name: string;
  /** From the repository's root. */
  readonly folder: string;
  /** It must be on PATH. A file of the project need not, nor what a launcher or a task may find among its packages. */
  readonly needsPath: boolean;
}

export function startedPrograms(
  lines: readonly string[],
  installs: readonly CiInstall[],
  projectIn: (folder: string) => CiProject,
): Started[] {
  const started: Started[] = [];
  const seen = new Set<string>();
  const changeFolder = (from: string, target = '.'): string => posix.join(from, target);
  const read = (code: string, cwd: string, isTask: boolean): void => {
    if (seen.has(`${cwd} ${code}`)) return;
    seen.add(`${cwd} ${code}`);
    for (const { role, words, started: last, cwd: folder } of walkScript(code, { cwd, changeFolder }).commands) {
      const [first] = words;
      if (role === 'shell' || !first || `${first}${folder}`.includes(UNKNOWN)) continue;
      started.push({ name: programName(first), folder, needsPath: !isTask && !first.includes('/') });
      if (last.path !== first) started.push({ name: last.name, folder, needsPath: false });
      const project = projectIn(folder);
      const script = SHELLS.has(last.name) ? last.args[0] : last.path;
      const inner = [
        ...installs.map(({ taskCode }) => taskCode?.(project, [last.name, ...last.args])),
        script?.endsWith('.sh') ? project.read(script) : undefined,
      ];
      for (const more of inner) if (more) read(more, folder, true);
    }
  };
  for (const line of lines) read(line, '.', false);
  return started;
}
