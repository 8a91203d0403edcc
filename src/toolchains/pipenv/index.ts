import type { Toolchain } from '../toolchain.ts';

export const pipenv: Toolchain = {
  id: 'pipenv',
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
