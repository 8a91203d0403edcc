// Runners cache what they compile and log what they run. During hidden tests all of that must go to a throwaway folder.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export interface IsolatedRun {
  /** The root of the checkout. */
  readonly root: string;
  /** The throwaway folder. */
  readonly folder: string;
  /** The paths of the hidden files. */
  readonly paths: readonly string[];
}

export interface CacheIsolation {
  /** Variables that name a folder. Each gets an empty one, named as the variable is in lower case. */
  readonly redirected?: readonly string[];
  /** Variables that send code, or what is made of it, to a place of the user's choosing. They are removed. */
  readonly removed?: readonly string[];
  /** Links in the user's folder that may lead to an installation elsewhere. A sandbox must show what they lead to. */
  readonly installationLinks?: readonly string[];
  /** Fills the throwaway folder, and returns further variables. */
  prepare?(run: IsolatedRun): NodeJS.ProcessEnv;
}

export function userCacheFolder(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache');
}

/** For programs that are installed in the user's cache folder, and must still be found: sets `variable` to their place. */
export function keepInstalled(variable: string, pathInCache: string): NodeJS.ProcessEnv {
  const path = join(userCacheFolder(), pathInCache);
  return !process.env[variable] && existsSync(path) ? { [variable]: path } : {};
}
