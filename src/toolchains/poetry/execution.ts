// Poetry names an environment after the project's path: NAME-HASH-py3.12. The checkout gets a folder of environments of
// its own, in which the user's go by the checkout's hash.

import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type DependencySharing,
  foldersWith,
  type ProjectEnvironment,
  type SharingContext,
} from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { namesIn, readText } from '../../system/files.ts';
import { shareVenv } from '../python/venv.ts';
import { expandHome, platformFolder, readToml, tableIn, textIn } from '../user-settings.ts';

/** Holds the Python version that `poetry env use` chose for each project. */
const CHOICES = 'envs.toml';

function hashOf(folder: string): string {
  const path = process.platform === 'win32' ? folder.toLowerCase() : folder;
  return createHash('sha256').update(path).digest('base64url').slice(0, 8);
}

/** Poetry's `virtualenvs.path` for the user's project in `folder`. */
function storeOf(folder: string, env: NodeJS.ProcessEnv): string {
  const isWindows = process.platform === 'win32';
  const configs = isWindows ? (env.APPDATA ?? '') : platformFolder('config', env);
  const configFolder = env.POETRY_CONFIG_DIR || join(configs, 'pypoetry');
  const [local, global] = [readToml(join(folder, 'poetry.toml')), readToml(join(configFolder, 'config.toml'))];
  const cache =
    env.POETRY_CACHE_DIR ??
    textIn(local, 'cache-dir') ??
    textIn(global, 'cache-dir') ??
    join(platformFolder('cache', env), 'pypoetry', isWindows ? 'Cache' : '');
  const store =
    env.POETRY_VIRTUALENVS_PATH ??
    textIn(tableIn(local, 'virtualenvs'), 'path') ??
    textIn(tableIn(global, 'virtualenvs'), 'path') ??
    '{cache-dir}/virtualenvs';
  return resolve(folder, expandHome(store.replace('{cache-dir}', () => cache)));
}

interface Lent {
  readonly venvs: ProjectEnvironment[];
  /** The project's section of envs.toml. */
  readonly choice: string;
}

function shareProject(sharing: SharingContext, project: string, ownStore: string, env: NodeJS.ProcessEnv): Lent {
  const ownHash = hashOf(resolve(sharing.checkout, project));
  for (const original of sharing.originals) {
    const folder = resolve(original, project);
    const [store, hash] = [storeOf(folder, env), hashOf(folder)];
    const venvs = namesIn(store)
      .filter((name) => name.includes(`-${hash}-py`))
      .map((name) => {
        const path = join(ownStore, name.replace(hash, ownHash));
        shareVenv(sharing, join(store, name), path);
        return { path, project };
      });
    if (venvs.length === 0) continue;
    const sections = (readText(join(store, CHOICES)) ?? '').split(/^(?=\[)/m);
    return { venvs, choice: sections.find((section) => section.includes(hash))?.replace(hash, ownHash) ?? '' };
  }
  return { venvs: [], choice: '' };
}

const DEPENDENCIES: DependencySharing = {
  localFiles: /^poetry\.(toml|lock)$/,
  prepare(sharing, env) {
    const projects = foldersWith(sharing, 'pyproject.toml');
    if (projects.length === 0) return {};
    const ownStore = join(sharing.scratchFolder, 'poetry');
    mkdirSync(ownStore);
    const shared = projects.map((project) => shareProject(sharing, project, ownStore, env));
    writeFileSync(join(ownStore, CHOICES), shared.map(({ choice }) => choice).join('\n'));
    return { env: { POETRY_VIRTUALENVS_PATH: ownStore }, environments: shared.flatMap(({ venvs }) => venvs) };
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
