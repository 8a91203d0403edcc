// Hatch keeps a project's environments in DATA/env/virtual/NAME/ID, where ID is a hash of the project's path. The checkout
// gets a data folder of its own, in which the user's environments go by the checkout's ID.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { stringify } from 'smol-toml';
import { type DependencySharing, foldersWith, type SharingContext } from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { namesIn } from '../../system/files.ts';
import { shareVenv, shareVenvsIn } from '../python/venv.ts';
import { expandHome, linkEntries, platformFolder, readToml, type Table, tableIn, textIn } from '../user-settings.ts';

/** The places of Hatch's data, and of the environments, which may be set apart from it. */
interface Store {
  readonly data: string;
  readonly venvs: string;
}

function idOf(folder: string): string {
  const ignoresCase = process.platform === 'win32' || process.platform === 'darwin';
  const path = ignoresCase ? folder.toLowerCase() : folder;
  return createHash('sha256').update(path).digest('base64url').slice(0, 8);
}

function shareProject(sharing: SharingContext, project: string, user: Store, own: Store): void {
  const ownId = idOf(resolve(sharing.checkout, project));
  for (const id of sharing.originals.map((original) => idOf(resolve(original, project)))) {
    const names = namesIn(user.venvs).filter((name) => existsSync(join(user.venvs, name, id)));
    if (names.length === 0) continue;
    for (const name of names) {
      // A project without a [project] table is named after its ID.
      const [from, to] = [join(user.venvs, name, id), join(own.venvs, name.replace(id, ownId), ownId)];
      for (const venv of namesIn(from)) shareVenv(sharing, join(from, venv), join(to, venv.replace(id, ownId)));
    }
    // This tells Hatch that the dependencies are installed.
    const metadata = join(user.data, 'env/.metadata', id);
    if (existsSync(metadata)) cpSync(metadata, join(own.data, 'env/.metadata', ownId), { recursive: true });
    return;
  }
}

/** No variable overrides the setting `dirs.env.virtual`, so Hatch is given a changed copy of its settings. */
function configWithStore(config: Table, own: Store): string {
  const dirs = tableIn(config, 'dirs');
  const file = join(own.data, 'checkout-config.toml');
  writeFileSync(
    file,
    stringify({ ...config, dirs: { ...dirs, env: { ...tableIn(dirs, 'env'), virtual: own.venvs } } }),
  );
  return file;
}

const DEPENDENCIES: DependencySharing = {
  localFiles: /^hatch\.toml$/,
  prepare(sharing, env) {
    const projects = foldersWith(sharing, 'pyproject.toml', 'hatch.toml');
    if (projects.length === 0) return {};
    const config = readToml(env.HATCH_CONFIG || join(platformFolder('config', env), 'hatch/config.toml'));
    const dirs = tableIn(config, 'dirs');
    const data = expandHome(env.HATCH_DATA_DIR || textIn(dirs, 'data') || join(platformFolder('data', env), 'hatch'));
    const chosen = textIn(tableIn(dirs, 'env'), 'virtual');
    const user = { data, venvs: chosen ? expandHome(chosen) : join(data, 'env/virtual') };
    const own = { data: join(sharing.scratchFolder, 'hatch'), venvs: join(sharing.scratchFolder, 'hatch/env/virtual') };
    // The Pythons and the helper programs that Hatch has installed serve all projects.
    linkEntries(data, own.data, ['env']);
    linkEntries(join(data, 'env'), join(own.data, 'env'), ['virtual', '.metadata']);

    const variables = { HATCH_DATA_DIR: own.data };
    // In these two places an environment's name does not depend on the project's path.
    if (user.venvs === join(homedir(), '.virtualenvs')) return { env: variables };
    if (!isAbsolute(user.venvs)) {
      for (const project of projects) shareVenvsIn(sharing, join(project, user.venvs));
      return { env: variables };
    }
    for (const project of projects) shareProject(sharing, project, user, own);
    return { env: { ...variables, ...(chosen && { HATCH_CONFIG: configWithStore(config, own) }) } };
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
