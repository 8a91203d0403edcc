import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GATE_FOLDER } from '../model/layout.ts';
import { projectRoot } from '../system/project-root.ts';

export function isGated(root: string): boolean {
  return existsSync(join(root, GATE_FOLDER));
}

/**
 * The root of the project that an agent answers to. One that has changed into a submodule, a clone or a scratch folder
 * still answers to the project where its hook was `started`.
 */
export function homeOf(cwd: string, started: string): string {
  const [here, there] = [projectRoot(cwd), projectRoot(started)];
  return !isGated(here) && isGated(there) ? there : here;
}
