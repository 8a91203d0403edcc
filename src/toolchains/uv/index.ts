import type { Toolchain } from '../toolchain.ts';

export const uv: Toolchain = {
  id: 'uv',
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
