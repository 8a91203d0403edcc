import type { Toolchain } from '../toolchain.ts';

export const pnpm: Toolchain = {
  id: 'pnpm',
  // Otherwise pnpm would install packages before it runs a script.
  commandEnv: () => ({ pnpm_config_verify_deps_before_run: 'false' }),
  configPatterns: {
    shared: ['pnpm-workspace.yaml', '.pnpmfile.cjs'],
  },
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
