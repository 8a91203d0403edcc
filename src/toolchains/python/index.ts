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
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
