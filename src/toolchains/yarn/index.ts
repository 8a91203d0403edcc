import type { Toolchain } from '../toolchain.ts';

export const yarn: Toolchain = {
  id: 'yarn',
  configPatterns: {
    shared: ['.yarnrc', '.yarnrc.yml'],
  },
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
