import { join } from 'node:path';
import { namesIn } from '../../system/files.ts';
import type { Toolchain } from '../toolchain.ts';
import { PYTHON_DETECTION } from './detect.ts';

export const python: Toolchain = {
  id: 'python',
  detection: PYTHON_DETECTION,
  modules: {
    importers: /\.py$/,
    extension: /\.py$/,
    folderModules: /(^|\/)__init__\.\w+$/,
    notFoundMessages: ['no module named', 'importerror'],
    packageFolder: 'site-packages',
  },
  configPatterns: {
    shared: ['pyproject.toml', 'setup.cfg', 'setup.py', '*.ini'],
    foldersWithoutTests: ['venv', 'site-packages', 'egg'],
    versions: { files: ['pyproject.toml'] },
  },
  installFolders: (root) =>
    ['.venv', 'venv'].flatMap((venv) =>
      namesIn(join(root, venv, 'lib')).map((version) => join(root, venv, 'lib', version, 'site-packages')),
    ),
  // There `python3` opens the Store, and a virtual environment has no program of that name.
  namesOnWindows: { python3: 'python' },
  ownFileNames: /^requirements.*\.(txt|in)$/,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
