import { join } from 'node:path';
import type { Toolchain } from '../toolchain.ts';
import { NODE_DETECTION } from './detect.ts';

export const node: Toolchain = {
  id: 'node',
  detection: NODE_DETECTION,
  modules: {
    importers: /\.[cm]?[jt]sx?$/,
    extension: /\.([cm]?[jt]sx?|json)$/,
    folderModules: /(^|\/)index\.\w+$/,
    packageFolder: 'node_modules',
  },
  installFolders: (root) => [join(root, 'node_modules')],
  ownFileNames: /^(\.eslint|tsconfig.*\.json$)/,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
