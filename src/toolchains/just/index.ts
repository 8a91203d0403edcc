import type { Toolchain } from '../toolchain.ts';

export const just: Toolchain = {
  id: 'just',
  configPatterns: {
    shared: ['*.just', 'justfile', 'Justfile', '.justfile', '.Justfile'],
    holdsShellCode: ['*.just', 'justfile', 'Justfile', '.justfile', '.Justfile'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
