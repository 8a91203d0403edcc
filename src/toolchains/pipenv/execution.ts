// Pipenv names an environment after the path of the Pipfile: FOLDER-HASH. The checkout gets a WORKON_HOME of its own, in
// which the user's environment goes by the checkout's name.

import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import {
  type DependencySharing,
  foldersWith,
  type ProjectEnvironment,
  type SharingContext,
} from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { namesIn } from '../../system/files.ts';
import { shareVenv } from '../python/venv.ts';
import { expandHome, linkEntries, xdgFolder } from '../user-settings.ts';

const UNSAFE_IN_NAME = /[ &$`!*@"()[\]\\\r\n\t]/g;
/** Pipenv's own limit. */
const NAME_LENGTH = 42;

function hashOf(folder: string): string {
  return createHash('sha256').update(join(folder, 'Pipfile')).digest('base64url').slice(0, 8);
}

function storeOf(env: NodeJS.ProcessEnv): string {
  if (env.WORKON_HOME) return expandHome(env.WORKON_HOME);
  return process.platform === 'win32' ? join(homedir(), '.virtualenvs') : join(xdgFolder('data', env), 'virtualenvs');
}

function shareProject(sharing: SharingContext, project: string, store: string, ownStore: string): ProjectEnvironment[] {
  const folder = resolve(sharing.checkout, project);
  const ownName = `${basename(folder).replace(UNSAFE_IN_NAME, '_').slice(0, NAME_LENGTH)}-${hashOf(folder)}`;
  for (const original of sharing.originals) {
    const hash = `-${hashOf(resolve(original, project))}`;
    const names = namesIn(store).filter((name) => name.includes(hash));
    if (names.length === 0) continue;
    return names.map((name) => {
      // With PIPENV_PYTHON, the interpreter's name follows the hash.
      const path = join(ownStore, ownName + name.slice(name.indexOf(hash) + hash.length));
      shareVenv(sharing, join(store, name), path);
      return { path, project };
    });
  }
  return [];
}

const DEPENDENCIES: DependencySharing = {
  // A file called .venv holds the name of the environment to use.
  localFiles: /^(Pipfile\.lock|\.venv)$/,
  prepare(sharing, env) {
    const projects = foldersWith(sharing, 'Pipfile');
    if (projects.length === 0) return {};
    const [store, ownStore] = [resolve(sharing.sourceRoot, storeOf(env)), join(sharing.scratchFolder, 'pipenv')];
    const environments = projects.flatMap((project) => shareProject(sharing, project, store, ownStore));
    // An environment may also be chosen by its name.
    linkEntries(store, ownStore);
    return { env: { WORKON_HOME: ownStore }, environments };
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
