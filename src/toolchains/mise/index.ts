import type { Toolchain } from '../toolchain.ts';

export const mise: Toolchain = {
  id: 'mise',
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
