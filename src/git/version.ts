import { GateError } from '../model/error.ts';
import { gitEnvironment } from '../system/environment.ts';
import { directGitClient } from './client.ts';
import { OLDEST_GIT, UPGRADE_GIT } from './failure.ts';

/** Git often takes an option that it does not know for a name, so an old one fails in ways that do not name the cause. */
export async function requireRecentGit(cwd: string): Promise<void> {
  const { stdout } = await directGitClient(cwd, gitEnvironment())(['version']);
  const version = /\d+\.\d+/.exec(stdout.toString())?.[0];
  if (version && version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0)
    throw new GateError(`This is git ${version}. ${UPGRADE_GIT}`);
}
