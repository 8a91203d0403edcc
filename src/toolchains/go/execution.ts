import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { IsolatedRun } from '../../execution/cache-isolation.ts';
import { userCacheFolder } from '../../execution/cache-isolation.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { namesIn } from '../../system/files.ts';

const CACHE_SUBFOLDER = /^[0-9a-f]{2}$/;

/** Without its cache, Go compiles the standard library again. Links let it read the old entries and add none. */
function linkBuildCache({ folder, paths }: IsolatedRun): NodeJS.ProcessEnv {
  if (process.platform === 'win32' || !paths.some((path) => path.endsWith('.go'))) return {};
  const from = process.env.GOCACHE || join(userCacheFolder(), 'go-build');
  const to = join(folder, 'gocache');
  for (const subfolder of namesIn(from).filter((name) => CACHE_SUBFOLDER.test(name))) {
    mkdirSync(join(to, subfolder));
    for (const entry of namesIn(join(from, subfolder))) {
      symlinkSync(join(from, subfolder, entry), join(to, subfolder, entry));
    }
  }
  return {};
}

export const EXECUTION: ToolExecution = {
  isolation: { redirected: ['GOCACHE', 'GOTMPDIR'], removed: ['GOCOVERDIR', 'GOCACHEPROG'], prepare: linkBuildCache },
};
