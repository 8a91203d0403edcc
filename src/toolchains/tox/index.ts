import type { Toolchain } from '../toolchain.ts';

export const tox: Toolchain = {
  id: 'tox',
  configPatterns: {
    shared: ['tox.toml'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
