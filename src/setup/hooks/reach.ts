// Whether a hook will find the gate: the same places as hooks/run.sh looks in.
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Site } from '../files/managed.ts';
import type { Setting } from '../settings.ts';

/** PATH as git will have it. `npx` and `npm run` add folders that last only as long as they do. */
export function lastingPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.filter((folder) => !/node_modules[\\/]\.bin[\\/]?$/.test(folder)).join(delimiter);
}

export function isDependency({ root, commonDir }: Site): boolean {
  return [root, dirname(commonDir)].some((folder) => existsSync(join(folder, 'node_modules/agent-gate/dist/cli.cjs')));
}

/** Where the gate is neither a dependency nor on PATH, the hooks are told where the running copy is. */
export function gateSetting(site: Site, cli: string): Setting[] {
  const folders = lastingPath().split(delimiter);
  if (isDependency(site) || folders.some((folder) => existsSync(join(folder, 'agent-gate')))) return [];
  return [{ key: 'agent-gate.cli', value: realpathSync(cli), purpose: 'where the hooks find the gate' }];
}
