import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GATE_FOLDER } from '../model/layout.ts';

/** Finds the top of the project without running git: the nearest folder with `.git`, or else with `.agent-gate`. */
export function projectRoot(cwd: string): string {
  const folders = [resolve(cwd)];
  for (let folder = resolve(cwd); dirname(folder) !== folder; folder = dirname(folder)) folders.push(dirname(folder));
  const nearestWith = (name: string): string | undefined => folders.find((folder) => existsSync(join(folder, name)));
  return nearestWith('.git') ?? nearestWith(GATE_FOLDER) ?? resolve(cwd);
}
