// direnv loads an .envrc only if the user has allowed that content at that path. The checkout gets settings of its own,
// which allow exactly the files that direnv would load in the user's folder.

import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'smol-toml';
import { type DependencySharing, foldersWith } from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { readBytes, staysWithin } from '../../system/files.ts';
import { shareVenvsIn } from '../python/venv.ts';
import { expandHome, linkEntries, readToml, type Table, tableIn, xdgFolder } from '../user-settings.ts';

const SETTINGS_FILES = ['direnv.toml', 'config.toml'];

function pathsIn(whitelist: Table, key: 'prefix' | 'exact'): string[] {
  const value = whitelist[key];
  return Array.isArray(value) ? value.map((path) => expandHome(String(path))) : [];
}

/** Whether direnv would load `content` from the user's `file`. */
function isAllowed(file: string, content: Buffer, whitelist: Table, env: NodeJS.ProcessEnv): boolean {
  const isRecorded = (decision: string, bytes: Buffer | string): boolean => {
    const name = createHash('sha256').update(`${file}\n`).update(bytes).digest('hex');
    return existsSync(join(xdgFolder('data', env), 'direnv', decision, name));
  };
  if (isRecorded('deny', '')) return false;
  const isListed =
    pathsIn(whitelist, 'prefix').some((prefix) => file.startsWith(prefix)) ||
    pathsIn(whitelist, 'exact').some((path) => path === file || path === dirname(file));
  return isListed || isRecorded('allow', content);
}

const DEPENDENCIES: DependencySharing = {
  localFiles: /^\.envrc(\.local)?$/,
  prepare(sharing, env) {
    const { checkout, current } = sharing;
    const folders = foldersWith({ files: [...sharing.files, ...current.ignored] }, '.envrc');
    if (folders.length === 0) return {};
    // `layout python` keeps its environment there.
    for (const folder of folders) shareVenvsIn(sharing, join(folder, '.direnv'));

    const userFolder = env.DIRENV_CONFIG || join(xdgFolder('config', env), 'direnv');
    const settingsFile = SETTINGS_FILES.map((name) => join(userFolder, name)).find(existsSync);
    const settings = settingsFile ? readToml(settingsFile) : {};
    const whitelist = tableIn(settings, 'whitelist');
    const allowed = folders
      .map((folder) => join(folder, '.envrc'))
      .filter((path) => {
        const content = staysWithin(checkout, path) && readBytes(join(checkout, path));
        return content && isAllowed(join(current.sourceRoot, path), content, whitelist, env);
      });
    const exact = [...pathsIn(whitelist, 'exact'), ...allowed.map((path) => join(checkout, path))];
    const ownFolder = join(sharing.scratchFolder, 'direnv');
    linkEntries(userFolder, ownFolder, SETTINGS_FILES);
    writeFileSync(join(ownFolder, 'direnv.toml'), stringify({ ...settings, whitelist: { ...whitelist, exact } }));
    return { env: { DIRENV_CONFIG: ownFolder } };
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
