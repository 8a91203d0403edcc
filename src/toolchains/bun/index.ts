import type { Toolchain } from '../toolchain.ts';

export const bun: Toolchain = {
  id: 'bun',
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
