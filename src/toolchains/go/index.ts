import type { Toolchain } from '../toolchain.ts';
import { GO_DETECTION } from './detect.ts';

export const go: Toolchain = {
  id: 'go',
  detection: GO_DETECTION,
  modules: {
    importers: /\.go$/,
    folderModules: /(?<!_test)\.go$/,
    notFoundMessages: [
      'no required module',
      'no matching files',
      'no go files',
      'no non-test go files',
      'is not in std',
    ],
  },
  configPatterns: {
    shared: ['go.mod', 'go.work'],
    versions: { files: ['go.mod'] },
    endsLinesAtLineFeedOnly: ['go.mod', 'go.work'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
