import type { Toolchain } from '../toolchain.ts';

export const nox: Toolchain = {
  id: 'nox',
  configPatterns: {
    shared: ['noxfile.py'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
